import { isDeepStrictEqual } from 'node:util';
import type { MarketResult } from '@pavilion/contract/matches';
import { minAmount, MINOR_PER_UNIT } from '@pavilion/money';
import { houseCapOf } from '../markets/limits';
import { close, isFeedSilent, isStaffAdded, type MarketRow, statusOf } from '../markets/market-row';
import { roomFor } from '../positions/house-room';
import type { Batch } from './batch';
import type { MarketSteer, SteerCommand } from './commands';
import type { MarketDraft } from './market-draft';
import { HOUSE } from './order';

function withdrawHouse(draft: MarketDraft): void {
  for (const order of [...draft.live.ownedBy(HOUSE)]) draft.cancel(order);
}

/** Changes the row, and counts a suspension if that is what it comes to. */
function restate(draft: MarketDraft, changes: Partial<MarketRow>): void {
  const { row } = draft;
  const isSame = ([name, value]: [string, unknown]): boolean =>
    isDeepStrictEqual(row[name as keyof MarketRow], value);
  if (Object.entries(changes).every(isSame)) return;
  const wasOpen = statusOf(row) === 'open';
  Object.assign(row, changes);
  draft.isRowChanged = draft.isRestated = true;
  if (wasOpen && statusOf(row) !== 'open') {
    row.suspensions += 1;
    withdrawHouse(draft);
  }
}

export function suspendIfSilent({ now }: Batch, draft: MarketDraft): void {
  if (!draft.row.result && isFeedSilent(draft.row, now))
    restate(draft, { feedSuspended: true, ballRunning: false });
}

/** The feed and the staff each have their own switch, so that the next ball does not undo a trader's suspension. */
function switchesFor(
  row: MarketRow,
  status: NonNullable<MarketSteer['status']>,
  isFeed: boolean,
): Partial<MarketRow> {
  if (isFeed) return { feedSuspended: status !== 'open', ballRunning: status === 'ball_running' };
  return { staffSuspended: status !== 'open', ...(isStaffAdded(row) && { feedSuspended: false }) };
}

function turnInPlay(draft: MarketDraft): void {
  for (const order of draft.live.all()) if (!order.keep) draft.lapse(order, 'in_play');
  restate(draft, { inPlay: true });
}

function decide({ now }: Batch, draft: MarketDraft, result: MarketResult): void {
  close(draft.row, result, new Date(now));
  // Orders of this batch are not yet counted in the row's `seq`.
  if (draft.changedOrders.size > 0) draft.row.settledAt = null;
  draft.isRowChanged = draft.isRestated = true;
}

export const newlyRemoved = ({ runners }: MarketRow, { removed = [] }: MarketSteer): number[] =>
  removed.filter((index) => runners[index] && !runners[index].removed);

/** Every price was made with the runner in, so unmatched orders lapse, and matched ones void the market. */
function remove(batch: Batch, draft: MarketDraft, indexes: readonly number[]): void {
  const { row } = draft;
  for (const order of draft.live.all()) draft.lapse(order, 'runner_removed');
  restate(draft, {
    quote: null,
    runners: row.runners.map((runner, index) =>
      indexes.includes(index) ? { ...runner, removed: true } : runner,
    ),
  });
  if (draft.trades.length > 0 || Object.values(row.prices).some((prices) => prices?.matched !== '0'))
    decide(batch, draft, { void: true });
}

function requote(batch: Batch, draft: MarketDraft, quotes: NonNullable<MarketSteer['quotes']>): void {
  withdrawHouse(draft);
  const cap = houseCapOf(draft.row, batch.houseLiabilityCap);
  for (const quote of quotes) {
    const bet = { ...quote, playerId: HOUSE, kind: 'match_odds', line: null } as const;
    const stake = minAmount(bet.stake, roomFor(bet, draft.positionOf(bet), cap));
    if (stake < MINOR_PER_UNIT) continue;
    const id = batch.nextOrderId();
    const placing = { id, playerId: HOUSE, pool: bet.pool, placedAt: batch.date, dueAt: null };
    draft.execute(draft.accept({ ...bet, stake }, placing));
  }
}

function steerMarket(batch: Batch, draft: MarketDraft, command: SteerCommand, wanted: MarketSteer): void {
  const { row } = draft;
  const { status, betDelayMs, quotes, probabilities, offer, result, review } = wanted;
  const removed = newlyRemoved(row, wanted);
  if (removed.length > 0) remove(batch, draft, removed);
  if (row.result) return;
  if (result) return decide(batch, draft, result);

  if (command.isHeartbeat) row.heartbeatAt = batch.date;
  if (command.inPlay && !row.inPlay) turnInPlay(draft);
  restate(draft, {
    ...(status && switchesFor(row, status, command.lease !== null)),
    ...(betDelayMs !== undefined && { betDelayMs }),
    ...(offer !== undefined && { quote: offer }),
    ...(review !== undefined && { review }),
  });
  if (probabilities !== undefined) [row.probabilities, row.scores] = [probabilities, wanted.scores ?? null];
  if (quotes && statusOf(row) === 'open') requote(batch, draft, quotes);
  // A trader's change may be to the limits, on which a bookmaker market's sizes depend.
  if (probabilities !== undefined || !command.lease) draft.isRowChanged = true;
}

export function steer(batch: Batch, command: SteerCommand): void {
  for (const wanted of command.markets) {
    const draft = batch.drafts.get(wanted.marketId);
    if (draft && !draft.row.result) steerMarket(batch, draft, command, wanted);
  }
}
