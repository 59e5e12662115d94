import { readReferralCode, REFERRAL_CODE_LENGTH } from '@pavilion/contract/referral';
import type { Db } from '@pavilion/database';
import type { PlayerSession } from '@pavilion/http';
import type { Invitation } from '@pavilion/ports';
import { AppError, type Random } from '@pavilion/runtime';
import { type Context, restrictionOf } from './context';
import { tablesOf } from './tables';

/** No vowels, so that a code spells no word, and nothing that is read as another sign, such as 0, 1 or L. */
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXYZ';
const MAX_DRAWS = 5;

const drawCode = (random: Random): string =>
  Array.from({ length: REFERRAL_CODE_LENGTH }, () => ALPHABET[random.int(ALPHABET.length)]).join('');

export async function codeOf(db: Db, playerId: number): Promise<string | null> {
  const row = await tablesOf(db)
    .selectFrom('referral_codes')
    .select('code')
    .where('player_id', '=', playerId)
    .executeTakeFirst();
  return row?.code ?? null;
}

export async function ownerOfCode(db: Db, { brand, code }: Invitation): Promise<number | undefined> {
  const row = await tablesOf(db)
    .selectFrom('referral_codes')
    .select('player_id')
    .where('brand_id', '=', brand.id)
    .where('code', '=', readReferralCode(code))
    .executeTakeFirst();
  return row?.player_id;
}

export async function ensureCode(db: Db, random: Random, playerId: number, brandId: string): Promise<string> {
  for (let draws = 0; draws < MAX_DRAWS; draws += 1) {
    await tablesOf(db)
      .insertInto('referral_codes')
      .values({ player_id: playerId, brand_id: brandId, code: drawCode(random) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const code = await codeOf(db, playerId);
    if (code) return code;
  }
  throw new Error('No free referral code was drawn');
}

export const isOnBreak = async (context: Context, playerId: number): Promise<boolean> =>
  (await restrictionOf(context, context.database.db, playerId)) !== undefined;

export async function requireMayInvite(context: Context, player: PlayerSession): Promise<void> {
  if (player.isDemo) throw new AppError('REFERRAL_NEEDS_ACCOUNT');
  if (await isOnBreak(context, player.playerId)) throw new AppError('REFERRAL_PAUSED');
}
