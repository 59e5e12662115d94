import { type BetReceipt, MAX_OPEN_ORDERS_PER_MARKET } from '@pavilion/contract/betting';
import { AppError } from '@pavilion/runtime';
import { stakeRefusal } from '../markets/limits';
import type { MarketRow } from '../markets/market-row';
import type { Stake } from '../positions/position';
import { admit, dueTime, findDraft, statusRefusal } from './admit';
import type { Batch } from './batch';
import type { PlaceCommand, Staker } from './commands';
import { asQuoted } from './house-bets';
import type { MarketDraft } from './market-draft';
import { type Order, toReceipt } from './order';

/** -1 for a selection that is not there, or was removed. A fancy market has only the one thing to bet on. */
export const runnerIndexOf = ({ kind, runners }: MarketRow, selectionId: number | undefined): number =>
  kind === 'fancy' ? 0 : runners.findIndex((runner) => runner.selectionId === selectionId && !runner.removed);

/** Takes an admitted bet: at once before the match, and after the bet delay in-play. */
export function take(
  batch: Batch,
  draft: MarketDraft,
  { playerId, pool }: Staker,
  bet: Stake,
  { keep, hedge }: Pick<Order, 'keep' | 'hedge'>,
): Order {
  const dueAt = dueTime(batch, draft);
  const order = draft.accept(bet, {
    id: batch.nextOrderId(),
    playerId,
    pool,
    keep,
    hedge,
    placedAt: batch.date,
    dueAt,
  });
  if (!dueAt) draft.fulfil(order, bet);
  return order;
}

export function place(batch: Batch, command: PlaceCommand): BetReceipt | AppError {
  const { playerId, pool, marketKind: kind, side, price, stake, line = null, keep = false } = command;
  const draft = findDraft(batch, command);
  if (draft instanceof AppError) return draft;
  if (draft.row.kind !== kind) return new AppError('WRONG_MARKET_KIND');
  const runnerIndex = runnerIndexOf(draft.row, command.selectionId);
  if (runnerIndex === -1) return new AppError('UNKNOWN_SELECTION');

  const refusal = statusRefusal(batch, draft) ?? stakeRefusal(draft.row, stake);
  if (refusal) return refusal;
  if (draft.live.ownedBy(playerId).size >= MAX_OPEN_ORDERS_PER_MARKET) {
    return new AppError('TOO_MANY_OPEN_ORDERS', { max: MAX_OPEN_ORDERS_PER_MARKET });
  }
  const asked = { kind, runnerIndex, line, side, price, stake };
  const bet = kind === 'match_odds' ? asked : asQuoted(draft, pool, asked, batch.houseLiabilityCap);
  if (bet instanceof AppError) return bet;

  const hedge = admit(batch, draft, command, bet);
  return hedge instanceof AppError ? hedge : toReceipt(take(batch, draft, command, bet, { keep, hedge }));
}
