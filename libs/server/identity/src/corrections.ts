import { type BrandDefinition, readEmail, readText } from '@pavilion/contract';
import { countryCodeOf, emailProblem, nameProblem } from '@pavilion/contract/accounts';
import { requireUnchanged, type Transaction } from '@pavilion/database';
import type { PlayerAccounts } from '@pavilion/ports';
import { AppError, isUniqueViolation } from '@pavilion/runtime';
import { closeResets } from './challenges';
import type { Context } from './context';
import { recordEvent } from './history';
import { lockPlayer, updatePlayer } from './players';
import { refuseProblems, requirePhone } from './rules';
import type { Player } from './tables';

async function lockMember({ push }: Context, tx: Transaction, playerId: number): Promise<Player> {
  const player = await lockPlayer(tx, playerId);
  if (player.is_demo) throw new AppError('PLAYER_IS_GUEST');
  tx.afterCommit(() => push.toPlayer(playerId, 'session_refresh', {}));
  return player;
}

function brandOf({ brands }: Context, player: Player): BrandDefinition {
  const brand = brands.get(player.brand_id);
  if (!brand) throw new AppError('NOT_FOUND');
  return brand;
}

/** Each answers whether anything changed. */
export const createCorrections = (
  context: Context,
): Pick<PlayerAccounts, 'correctDetails' | 'correctPhone'> => ({
  async correctDetails(tx, playerId, typed, seen) {
    const player = await lockMember(context, tx, playerId);
    requireUnchanged(seen, { name: player.name, email: player.email });
    const rules = { emailRequired: false, strongPassword: false };
    refuseProblems(nameProblem(typed.name), emailProblem(typed.email ?? '', rules));
    const details = { name: readText(typed.name), email: readEmail(typed.email ?? '') || null };
    const changed = (['name', 'email'] as const).filter((field) => details[field] !== player[field]);
    await updatePlayer(tx, playerId, details);
    for (const field of changed)
      await recordEvent(context, tx.db, playerId, `${field}_corrected`, player[field]);
    return changed.length > 0;
  },

  async correctPhone(tx, playerId, typed) {
    const player = await lockMember(context, tx, playerId);
    const phone = requirePhone(brandOf(context, player), typed, countryCodeOf(player.phone ?? ''));
    if (phone === player.phone) return false;
    if (await context.exclusions.barsNumber(tx.db, phone)) throw new AppError('PLAYER_PHONE_EXCLUDED');
    await context.exclusions.followNumber(tx, playerId, phone);
    await closeResets(tx, player);
    await updatePlayer(tx, playerId, { phone, is_phone_verified: false }).catch((error: unknown) => {
      throw isUniqueViolation(error) ? new AppError('PLAYER_PHONE_TAKEN') : error;
    });
    await recordEvent(context, tx.db, playerId, 'phone_corrected', player.phone);
    return true;
  },
});
