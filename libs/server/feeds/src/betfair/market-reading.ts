import type { FeedResult } from '@pavilion/ports';
import { normalised, sum } from '../chances';
import { type FeedMarket, type Scene, SUSPENDED } from '../port';
import { runnerKey, type StreamMarket } from './market-cache';
import type { Definition } from './messages';
import type { OfferedMarket } from './offered-market';
import type { RunnerBook } from './runner-book';
import { type Ladder, shownLadders } from './shown-ladders';

/** A market whose prices leave a runner's chance in a wider range than this is too thin to follow. */
const WIDEST_RANGE = 0.25;

/** What £1 is worth in each currency. The stream's sizes are in pounds, whatever the account's currency. */
export type PoundRates = Readonly<Record<string, number>>;

export const POUNDS_ONLY: PoundRates = { GBP: 1 };

/** What one of Betfair's markets tells ours to do. */
export type Reading = FeedMarket | FeedResult;

/** A runner's chance lies between its own best prices, and between those that the other runners imply. */
function chancesFrom(ladders: readonly Ladder[]): number[] | null {
  const highs = ladders.map(({ back }) => 1 / (back[0]?.price ?? 1));
  const lows = ladders.map(({ lay }) => 1 / (lay[0]?.price ?? Infinity));
  // Backing or laying every runner would win for certain: the book is caught between two updates.
  if (sum(highs) < 0.999 || sum(lows) > 1.001) return null;
  const ranges = highs.map((high, runner) => {
    const low = lows[runner] ?? 0;
    return [Math.max(low, 1 - sum(highs) + high), Math.min(high, 1 - sum(lows) + low)] as const;
  });
  if (ranges.some(([low, high]) => high - low > WIDEST_RANGE)) return null;
  return normalised(ranges.map(([low, high]) => (low + high) / 2));
}

function stateOf(
  books: readonly (RunnerBook | undefined)[],
  { crossMatching }: Definition,
  sizeRates: PoundRates,
): FeedMarket['state'] {
  if (books.some((book) => book?.hasLadders)) {
    const ladders = shownLadders(books, crossMatching ?? true);
    const probabilities = chancesFrom(ladders);
    return probabilities ? { status: 'open', probabilities, ladders, sizeRates } : SUSPENDED;
  }
  const traded = books.map((book) => 1 / (book?.lastTraded ?? 0));
  return Math.abs(sum(traded) - 1) < WIDEST_RANGE
    ? { status: 'open', probabilities: normalised(traded) }
    : SUSPENDED;
}

function resultOf(
  key: string,
  statuses: readonly (string | undefined)[],
  { numberOfWinners }: Definition,
): FeedResult {
  if (statuses.every((status) => status === 'REMOVED')) return { key, winners: [] };
  const winners = statuses.flatMap((status, runner) => (status === 'WINNER' ? runner : []));
  // Several winners share one prize only in a market that was meant to have one.
  if (winners.length > 1 && (numberOfWinners ?? 1) !== 1) {
    const unclear = `Betfair closed it with ${winners.length} winners and numberOfWinners ${numberOfWinners}, which is no dead heat.`;
    return { key, unclear };
  }
  if (winners.length > 0 && statuses.every((status) => status === 'WINNER' || status === 'LOSER'))
    return { key, winners };
  return {
    key,
    unclear: `Betfair closed it with the runners as ${statuses.map((status) => status ?? 'MISSING').join(', ')}.`,
  };
}

/** A result stands even when the prices cannot be trusted. */
export function readMarket(
  { listing, selections }: OfferedMarket,
  market: StreamMarket,
  isTrusted: boolean,
  rates = POUNDS_ONLY,
): Reading {
  const { definition, books } = market;
  const statuses = selections.map((id) => definition?.runners.find((runner) => runner.id === id)?.status);
  if (definition?.status === 'CLOSED') return resultOf(listing.key, statuses, definition);
  const isWhole =
    definition?.runners.length === selections.length && statuses.every((status) => status === 'ACTIVE');
  if (!isTrusted || !isWhole || definition.status !== 'OPEN') return { listing, state: SUSPENDED };
  const ordered = selections.map((id) => books.get(runnerKey({ id })));
  return { listing, state: stateOf(ordered, definition, rates) };
}

export const isPriced = (reading: Reading): boolean => 'state' in reading && reading.state.status === 'open';

export function sceneOf(readings: readonly Reading[], isInPlay: boolean): Scene {
  const markets = readings.filter((reading) => 'state' in reading);
  const results = readings.filter((reading) => 'key' in reading);
  return {
    markets,
    results,
    ...(isInPlay && { inPlay: true }),
    ...(markets.length === 0 && { isOver: true }),
  };
}
