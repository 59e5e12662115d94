import type { CashOut } from '@pavilion/contract';
import { type Amount, amountToNumber, sum, ZERO } from '@pavilion/money';
import {
  cashOutQuote,
  cashOutTolerance,
  type Hedge,
  holdOf,
  withMatched,
  worstProfitOf,
} from '@pavilion/odds';
import { AppError } from '@pavilion/platform';
import { selectionOf } from '../markets/market-row';
import { minusUnmatched } from '../positions/position';
import { dueTime, findDraft, stakeRequest, statusRefusal } from './admit';
import type { Batch } from './batch';
import { type CashOutRow, toCashOut } from './cash-out-store';
import type { CashOutCommand } from './commands';
import type { Owner } from './live-orders';
import { type MarketDraft, unmatchedPart } from './market-draft';
import type { Order } from './order';

/** How many prices deep a hedge may go. */
const DEPTH = 10;

interface Plan {
  readonly hedges: readonly Hedge[];
  readonly profit: Amount;
}

const restingOf = (draft: MarketDraft, { playerId }: Owner): Order[] =>
  [...draft.live.ownedBy(playerId)].filter(({ state }) => state === 'resting');

/** Tries the hedges on a copy of the books, because two of them may count on the same resting orders. */
function plan(draft: MarketDraft, request: Owner & Pick<CashOutRow, 'percent' | 'profit'>): Plan | AppError {
  const { row } = draft;
  const before = draft.positionOf(request);
  const book = draft.live.market(request.pool).rehearsalFor(request.playerId);
  const offers = row.runners.map((_, index) => ({
    back: book.available(selectionOf(row, index), 'back', DEPTH),
    lay: book.available(selectionOf(row, index), 'lay', DEPTH),
  }));
  const quote = cashOutQuote(before, offers, request.percent);
  if (typeof quote === 'string')
    return new AppError(quote === 'level' ? 'NOTHING_TO_CASH_OUT' : 'CASH_OUT_UNAVAILABLE');

  let after = restingOf(draft, request).map(unmatchedPart).reduce(minusUnmatched, before);
  for (const [id, { runnerIndex, ...terms }] of quote.hedges.entries()) {
    const { fills, crosses, remaining } = book.submit(selectionOf(row, runnerIndex), {
      ...terms,
      id,
      ownerId: request.playerId,
    });
    if (remaining > 0n) return new AppError('CASH_OUT_UNAVAILABLE');
    for (const { price, stake } of [...fills, ...crosses])
      after = withMatched(after, runnerIndex, { side: terms.side, price, stake });
  }
  // So a cash out never needs funds, and stays open to a player who is in debt.
  if (holdOf(after) > holdOf(before)) return new AppError('CASH_OUT_UNAVAILABLE');
  const profit = worstProfitOf(after);
  if (profit + cashOutTolerance(quote.hedges) < request.profit)
    return new AppError('CASH_OUT_CHANGED', { profit: amountToNumber(profit) });
  return { hedges: quote.hedges, profit };
}

function carryOut(batch: Batch, draft: MarketDraft, cashOut: CashOutRow, { hedges, profit }: Plan): void {
  const { playerId, pool } = cashOut;
  for (const order of restingOf(draft, cashOut)) draft.cancel(order);
  for (const hedge of hedges) {
    const placing = {
      id: batch.nextOrderId(),
      playerId,
      pool,
      isCashOut: true,
      placedAt: batch.date,
      dueAt: null,
    };
    draft.execute(draft.accept({ ...hedge, kind: 'match_odds', line: null }, placing));
  }
  cashOut.status = 'done';
  cashOut.profit = profit;
}

function record(draft: MarketDraft, cashOut: CashOutRow): void {
  if (cashOut.status === 'pending') draft.waitingCashOuts.add(cashOut);
  else draft.waitingCashOuts.delete(cashOut);
  draft.changedCashOuts.add(cashOut);
  draft.row.cashOutsWaiting = draft.waitingCashOuts.size;
  draft.isRowChanged = true;
}

export function requestCashOut(batch: Batch, command: CashOutCommand): CashOut | AppError {
  const { marketId, playerId, pool, percent, profit } = command;
  const draft = findDraft(batch, command);
  if (draft instanceof AppError) return draft;
  if (draft.row.kind !== 'match_odds') return new AppError('WRONG_MARKET_KIND');
  const notOpen = statusRefusal(batch, draft);
  if (notOpen) return notOpen;
  if ([...draft.waitingCashOuts, ...draft.live.pending].some((waiting) => waiting.playerId === playerId))
    return new AppError('CASH_OUT_IN_DELAY');

  const planned = plan(draft, command);
  if (planned instanceof AppError) return planned;
  const request = stakeRequest(draft, command, sum(planned.hedges.map(({ stake }) => stake)), ZERO);
  const refusal = batch.guard.refusalFor(request);
  if (refusal) return refusal;
  batch.guard.accepted?.(request);

  const dueAt = dueTime(batch, draft);
  const cashOut: CashOutRow = {
    id: batch.nextOrderId(),
    marketId,
    pool,
    playerId,
    percent,
    profit,
    dueAt: dueAt ?? batch.date,
    suspensions: draft.row.suspensions,
    status: 'pending',
    failure: null,
  };
  if (!dueAt) carryOut(batch, draft, cashOut, planned);
  record(draft, cashOut);
  return toCashOut(cashOut);
}

/** After the bet delay a cash out is worked out afresh, and must still be within the tolerance of its quote. */
export function releaseCashOut(
  batch: Batch,
  draft: MarketDraft,
  cashOut: CashOutRow,
  isStillGood: boolean,
): void {
  const planned =
    statusRefusal(batch, draft) ?? (isStillGood ? plan(draft, cashOut) : new AppError('MARKET_SUSPENDED'));
  if (planned instanceof AppError) {
    cashOut.status = 'failed';
    cashOut.failure = { code: planned.code, params: planned.params };
  } else carryOut(batch, draft, cashOut, planned);
  record(draft, cashOut);
}
