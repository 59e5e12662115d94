import type { BetReceipt, CancelledBets } from '@pavilion/contract/betting';
import { amountToNumber } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { stakeRefusal } from '../markets/limits';
import { admit, statusRefusal } from './admit';
import type { Batch } from './batch';
import type { CancelAllCommand, CancelCommand, ChangeCommand } from './commands';
import { type MarketDraft, unmatchedPart } from './market-draft';
import { type Order, toReceipt } from './order';
import { take } from './place';

function findResting(
  batch: Batch,
  { marketId, betId, playerId }: CancelCommand | ChangeCommand,
): [MarketDraft, Order] | AppError {
  const draft = batch.drafts.get(marketId);
  if (!draft || draft.row.result) return new AppError('MARKET_CLOSED');
  const order = draft.live.get(betId);
  if (order?.playerId !== playerId) return new AppError('NOTHING_TO_CANCEL');
  return order.state === 'pending' ? new AppError('BET_IN_DELAY') : [draft, order];
}

export function cancel(batch: Batch, command: CancelCommand): BetReceipt | AppError {
  const found = findResting(batch, command);
  if (found instanceof AppError) return found;
  const [draft, order] = found;
  draft.cancel(order);
  return toReceipt(order);
}

export function cancelAll(
  batch: Batch,
  { marketIds, playerId, selectionId, isForced }: CancelAllCommand,
): CancelledBets {
  let [cancelled, inDelay] = [0, 0];
  for (const draft of marketIds.flatMap((id) => batch.drafts.get(id) ?? [])) {
    if (draft.row.result) continue;
    for (const order of [...draft.live.ownedBy(playerId)]) {
      if (selectionId !== undefined && draft.row.runners[order.runnerIndex]?.selectionId !== selectionId)
        continue;
      if (order.state === 'pending' && !isForced) inDelay += 1;
      else {
        draft.cancel(order, isForced ? 'barred' : null);
        cancelled += 1;
      }
    }
  }
  return { cancelled, ...(inDelay > 0 && { inDelay }) };
}

/** A lower stake or another choice of keep changes the order where it rests. Anything else is a cancel and a new order. */
export function change(batch: Batch, command: ChangeCommand): BetReceipt | AppError {
  const found = findResting(batch, command);
  if (found instanceof AppError) return found;
  const [draft, order] = found;
  const before = unmatchedPart(order);
  if (command.seen !== undefined && command.seen !== before.stake)
    return new AppError('UNMATCHED_CHANGED', { unmatched: amountToNumber(before.stake) });
  const { price = before.price, stake = before.stake, keep = order.keep } = command;
  if (price === before.price && stake === before.stake && keep === order.keep)
    return new AppError('NOTHING_TO_CHANGE');
  const outOfLimits = stake === before.stake ? null : stakeRefusal(draft.row, stake);
  if (outOfLimits) return outOfLimits;

  if (price === before.price && stake <= before.stake) {
    draft.amend(order, stake, keep);
    return toReceipt(order);
  }
  const bet = { ...before, price, stake };
  const hedge = statusRefusal(batch, draft) ?? admit(batch, draft, command, bet, order);
  if (hedge instanceof AppError) return hedge;
  draft.cancel(order, 'changed');
  return toReceipt(take(batch, draft, command, bet, { keep, hedge }));
}
