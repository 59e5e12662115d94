import type { ErrorCode } from '@pavilion/contract';
import type { CashOut } from '@pavilion/contract/betting';
import { amountToNumber, sum } from '@pavilion/money';
import { type CashOutQuote, holdOf } from '@pavilion/odds';
import { AppError } from '@pavilion/runtime';
import type { CashOutTrouble } from '../news/news';
import { minusUnmatched } from '../positions/position';
import { dueTime, findDraft, stakeRequest, statusRefusal } from './admit';
import type { Batch } from './batch';
import { planOnExchange, planWithHouse } from './cash-out-plan';
import { type CashOutRow, toCashOut } from './cash-out-store';
import type { CashOutCommand } from './commands';
import type { Owner } from './live-orders';
import { type MarketDraft, unmatchedPart } from './market-draft';
import { HOUSE, type Order } from './order';

/** Any other refusal is the guard's. */
const TROUBLES: Partial<Record<ErrorCode, CashOutTrouble>> = {
  CASH_OUT_CHANGED: 'moved',
  CASH_OUT_UNAVAILABLE: 'no_offers',
  NOTHING_TO_CASH_OUT: 'level',
  MARKET_SUSPENDED: 'suspended',
  BALL_RUNNING: 'suspended',
  MARKET_CLOSED: 'closed',
};

const restingOf = (draft: MarketDraft, { playerId }: Owner): Order[] =>
  [...draft.live.ownedBy(playerId)].filter(({ state }) => state === 'resting');

function plan(
  batch: Batch,
  draft: MarketDraft,
  request: Owner & Pick<CashOutRow, 'percent' | 'minProfit'>,
): CashOutQuote | AppError {
  const { pool, playerId, percent } = request;
  const before = draft.positionOf(request);
  const scene = {
    row: draft.row,
    position: restingOf(draft, request).map(unmatchedPart).reduce(minusUnmatched, before),
    hold: holdOf(before),
  };
  const planned =
    draft.row.kind === 'match_odds'
      ? planOnExchange(scene, draft.live.market(pool).rehearsalFor(playerId), percent)
      : planWithHouse(
          scene,
          { position: draft.positionOf({ playerId: HOUSE, pool }), usualCap: batch.houseLiabilityCap },
          percent,
        );
  if (typeof planned === 'string')
    return new AppError(planned === 'level' ? 'NOTHING_TO_CASH_OUT' : 'CASH_OUT_UNAVAILABLE');
  return planned.profit < request.minProfit
    ? new AppError('CASH_OUT_CHANGED', { profit: amountToNumber(planned.profit) })
    : planned;
}

function carryOut(
  batch: Batch,
  draft: MarketDraft,
  cashOut: CashOutRow,
  { hedges, profit }: CashOutQuote,
): void {
  const { playerId, pool } = cashOut;
  for (const order of restingOf(draft, cashOut)) draft.cancel(order, 'cash_out');
  const placing = { playerId, pool, isCashOut: true, placedAt: batch.date, dueAt: null };
  for (const hedge of hedges) {
    const bet = { ...hedge, kind: draft.row.kind, line: null };
    draft.fulfil(draft.accept(bet, { ...placing, id: batch.nextOrderId() }), bet);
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

export function failCashOut(draft: MarketDraft, cashOut: CashOutRow, { code, params }: AppError): void {
  cashOut.status = 'failed';
  cashOut.failure = { code, params };
  record(draft, cashOut);
  const reason = TROUBLES[code] ?? 'barred';
  draft.note({ kind: 'not_cashed_out', playerId: cashOut.playerId, amount: cashOut.profit, reason });
}

export function requestCashOut(batch: Batch, command: CashOutCommand): CashOut | AppError {
  const { marketId, playerId, pool, percent, profit, minProfit } = command;
  const draft = findDraft(batch, command);
  if (draft instanceof AppError) return draft;
  if (draft.row.kind === 'fancy') return new AppError('WRONG_MARKET_KIND');
  const notOpen = statusRefusal(batch, draft);
  if (notOpen) return notOpen;
  if ([...draft.waitingCashOuts, ...draft.live.pending].some((waiting) => waiting.playerId === playerId))
    return new AppError('CASH_OUT_IN_DELAY');

  const planned = plan(batch, draft, command);
  if (planned instanceof AppError) return planned;
  const request = stakeRequest(draft, command, sum(planned.hedges.map(({ stake }) => stake)));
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
    minProfit,
    dueAt: dueAt ?? batch.date,
    suspensions: draft.row.suspensions,
    status: 'pending',
    failure: null,
  };
  if (!dueAt) carryOut(batch, draft, cashOut, planned);
  record(draft, cashOut);
  return toCashOut(cashOut);
}

/** After the bet delay a cash out is worked out afresh, and must still give no less than the player accepted. */
export function releaseCashOut(
  batch: Batch,
  draft: MarketDraft,
  cashOut: CashOutRow,
  isStillGood: boolean,
): void {
  const planned =
    statusRefusal(batch, draft) ??
    (isStillGood ? plan(batch, draft, cashOut) : new AppError('MARKET_SUSPENDED'));
  if (planned instanceof AppError) return failCashOut(draft, cashOut, planned);
  carryOut(batch, draft, cashOut, planned);
  record(draft, cashOut);
  draft.note({ kind: 'cashed_out', playerId: cashOut.playerId, amount: cashOut.profit });
}
