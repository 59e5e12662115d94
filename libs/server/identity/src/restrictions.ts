import { isDeepStrictEqual } from 'node:util';
import { type AccountRestrictions, personalMaxOf } from '@pavilion/contract/accounts';
import { anyOf, requireUnchanged } from '@pavilion/database';
import { amountFromWire, amountToNumber, minAmount, ZERO } from '@pavilion/money';
import type { Guard, MoneyRequest, PlayerAccounts } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { Context } from './context';
import { lockPlayer, updatePlayer } from './players';
import { tablesOf } from './tables';

const NONE: AccountRestrictions = { percent: null, max: null, bannedProducts: [], areWithdrawalsHeld: false };

export const createRestrict =
  ({ push }: Context): PlayerAccounts['restrict'] =>
  async (tx, playerId, changes, seen) => {
    const before = (await lockPlayer(tx, playerId)).restrictions ?? NONE;
    requireUnchanged(seen, before);
    const after = { ...before, ...changes };
    await updatePlayer(tx, playerId, {
      restrictions: isDeepStrictEqual(after, NONE) ? null : JSON.stringify(after),
    });
    tx.afterCommit(() => push.toPlayer(playerId, 'session_refresh', {}));
    return { before, after };
  };

function stakeRefusal(
  { brands }: Context,
  restrictions: AccountRestrictions,
  request: MoneyRequest,
): AppError | null {
  const { amount, risk, unhedged = risk > 0n ? amount : ZERO } = request;
  // A request for nothing, such as a game's launch, asks whether any stake could follow.
  if (unhedged === 0n && amount > 0n) return null;
  if (restrictions.bannedProducts.some((product) => product === request.product))
    return new AppError('PRODUCT_CLOSED');
  const brand = brands.get(request.brandId);
  if (!brand || (restrictions.percent === null && restrictions.max === null)) return null;
  const brandMax = amountFromWire(brand.maxStake);
  const usualMax = minAmount(request.usualMax ?? brandMax, brandMax);
  const max = personalMaxOf(restrictions, usualMax, amountFromWire(brand.minStake));
  return unhedged > max ? new AppError('STAKE_TOO_HIGH', { max: amountToNumber(max) }) : null;
}

/** Stops what a blocked player already had under way, and what a restricted one may not do. */
export const createGuard =
  (context: Context): Guard =>
  async ({ db }, players, bystanderIds = []) => {
    const rows = await tablesOf(db)
      .selectFrom('players')
      .select(['id', 'blocked_at', 'restrictions'])
      .where('id', '=', anyOf([...players.map(({ playerId }) => playerId), ...bystanderIds]))
      .where((row) => row('blocked_at', 'is not', null).or('restrictions', 'is not', null))
      .execute();
    const marked = new Map(rows.map((row) => [row.id, row]));
    return {
      refusalFor(request) {
        const { blocked_at, restrictions } = marked.get(request.playerId) ?? {};
        if (blocked_at) return new AppError('PLAYER_BLOCKED');
        if (!restrictions) return null;
        if (request.kind === 'stake') return stakeRefusal(context, restrictions, request);
        const isHeld = request.kind === 'withdrawal' && restrictions.areWithdrawalsHeld;
        return isHeld ? new AppError('WITHDRAWALS_HELD', { unlockAt: '/contactus' }) : null;
      },
      bars: ({ playerId }) => Boolean(marked.get(playerId)?.blocked_at),
    };
  };
