import type { LapseReason } from '@pavilion/contract/betting';
import { minAmount } from '@pavilion/money';
import { lapseAfterDelay } from '@pavilion/odds';
import { AppError } from '@pavilion/runtime';
import { statusAt } from '../markets/market-row';
import type { Batch } from './batch';
import { releaseCashOut } from './cash-out';
import type { CashOutRow } from './cash-out-store';
import type { ReleaseCommand } from './commands';
import { hedgeIn } from './hedge';
import { asQuoted } from './house-bets';
import type { MarketDraft } from './market-draft';
import type { Order } from './order';

function whyLapsed(
  { now }: Batch,
  { row }: MarketDraft,
  { dueAt, suspensions }: Order | CashOutRow,
): LapseReason | null {
  const market = { status: statusAt(row, now), suspensions: row.suspensions };
  return lapseAfterDelay([{ noted: { suspensions }, market }], Number(dueAt), now);
}

function releaseOrder(batch: Batch, draft: MarketDraft, order: Order): void {
  const reason = whyLapsed(batch, draft, order);
  if (reason) return draft.lapse(order, reason);
  const bet =
    order.kind === 'match_odds' ? order : asQuoted(draft, order.pool, order, batch.houseLiabilityCap);
  if (bet instanceof AppError)
    return draft.lapse(order, bet.code === 'HOUSE_LIMIT_REACHED' ? 'house_limit' : 'quote_changed');
  // At a price that has got better meanwhile, less of it is needed to level the position.
  if (order.hedge > 0n) order.hedge = minAmount(order.hedge, hedgeIn(draft, order, bet, order));
  draft.fulfil(order, bet);
}

/** Those whose bet delay is over, in the order in which it ended. */
export function dueIn(
  { live, waitingCashOuts }: MarketDraft,
  { onlyIds }: Pick<ReleaseCommand, 'onlyIds'>,
  now: number,
): (Order | CashOutRow)[] {
  const only = onlyIds && new Set(onlyIds);
  return [...live.pending, ...waitingCashOuts]
    .filter(({ id, dueAt }) => (only?.has(id) ?? true) && Number(dueAt) <= now)
    .sort((a, b) => Number(a.dueAt) - Number(b.dueAt) || a.id - b.id);
}

export function release(batch: Batch, draft: MarketDraft, command: ReleaseCommand): void {
  for (const due of dueIn(draft, command, batch.now)) {
    if ('percent' in due) releaseCashOut(batch, draft, due, whyLapsed(batch, draft, due) === null);
    else releaseOrder(batch, draft, due);
  }
}
