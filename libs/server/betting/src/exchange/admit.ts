import { balanceOf } from '@pavilion/ledger';
import {
  type Amount,
  amountFromWire,
  amountToNumber,
  maxAmount,
  negate,
  subtract,
  sum,
  ZERO,
} from '@pavilion/money';
import { betDelayOf } from '@pavilion/odds';
import type { GuardedPlayer, MoneyRequest } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { isBallRunning, isFeedSilent, statusOf } from '../markets/market-row';
import { isOfferedTo } from '../markets/pools';
import { holdIn, minusUnmatched, plusUnmatched, type Stake } from '../positions/position';
import { productOf } from '../settlement/entries';
import type { Batch } from './batch';
import type { Staker } from './commands';
import { hedgeIn, stakedBy, stakedByRestOf } from './hedge';
import { type MarketDraft, unmatchedPart } from './market-draft';
import type { Order } from './order';

// Refusals are returned, not thrown, and come before any change: one must not disturb the rest of its batch.

export function findDraft({ drafts }: Batch, { marketId, pool }: Staker): MarketDraft | AppError {
  const draft = drafts.get(marketId);
  return draft && isOfferedTo(pool, draft.row.source) ? draft : new AppError('MARKET_NOT_FOUND');
}

export function statusRefusal({ now }: Batch, { row }: MarketDraft): AppError | null {
  if (statusOf(row) === 'closed') return new AppError('MARKET_CLOSED');
  if (isFeedSilent(row, now)) return new AppError('MARKET_SUSPENDED');
  if (statusOf(row) === 'open') return null;
  return new AppError(isBallRunning(row) ? 'BALL_RUNNING' : 'MARKET_SUSPENDED');
}

function liabilityRefusal(batch: Batch, { row }: MarketDraft, staker: Staker, risk: Amount): AppError | null {
  const max = row.limits.maxLiability;
  if (max === undefined || risk === 0n) return null;
  const heldHere = [...batch.drafts.values()]
    .filter((draft) => draft.row.gameId === row.gameId && !draft.row.result)
    .map((draft) => holdIn(draft.row.kind, draft.positionOf(staker)));
  const held = sum([...heldHere, batch.heldElsewhere(staker.playerId, row.gameId), risk]);
  return held > amountFromWire(max) ? new AppError('LIABILITY_LIMIT_REACHED', { max }) : null;
}

function fundsRefusal(balance: Amount, risk: Amount): AppError | null {
  if (balance < 0n) return new AppError('BALANCE_IN_DEBT', { debt: amountToNumber(negate(balance)) });
  return risk > balance
    ? new AppError('INSUFFICIENT_FUNDS', { needed: amountToNumber(risk), balance: amountToNumber(balance) })
    : null;
}

/** As it stands, one that adds no risk and is all hedge. */
export const stakeRequest = (
  { row }: MarketDraft,
  { playerId, brandId }: GuardedPlayer,
  amount: Amount,
): MoneyRequest => ({
  playerId,
  brandId,
  kind: 'stake',
  product: productOf(row.kind),
  amount,
  risk: ZERO,
});

/** The last checks of a bet, which may take the place of an order's unmatched part. Returns how much of it is a hedge, and counts it as accepted. */
export function admit(
  batch: Batch,
  draft: MarketDraft,
  staker: Staker,
  bet: Stake,
  replaced?: Order,
): Amount | AppError {
  const { kind } = draft.row;
  const before = draft.positionOf(staker);
  const after = plusUnmatched(replaced ? minusUnmatched(before, unmatchedPart(replaced)) : before, bet);
  const risk = maxAmount(ZERO, subtract(holdIn(kind, after), holdIn(kind, before)));
  const hedge = hedgeIn(draft, staker, bet, replaced);
  const usualMax = draft.row.limits.stakes?.[kind]?.max;
  const request: MoneyRequest = Object.assign(stakeRequest(draft, staker, bet.stake), {
    risk,
    staked: stakedBy(bet, hedge),
    unhedged: subtract(bet.stake, hedge),
    usualMax: usualMax === undefined ? undefined : amountFromWire(usualMax),
    replaces: replaced && { staked: stakedByRestOf(replaced), placedAt: replaced.placedAt },
  });
  const refusal =
    batch.guard.refusalFor(request) ??
    fundsRefusal(balanceOf(batch.wallets.get(staker.playerId)), risk) ??
    liabilityRefusal(batch, draft, staker, risk);
  if (!refusal) batch.guard.accepted?.(request);
  return refusal ?? hedge;
}

/** When something placed now reaches the book. Null if it need not wait. */
export function dueTime({ now }: Batch, { row }: MarketDraft): Date | null {
  const delayMs = betDelayOf(row);
  return delayMs > 0 ? new Date(now + delayMs) : null;
}
