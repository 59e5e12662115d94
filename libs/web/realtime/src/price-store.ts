import type {
  Market,
  MarketDelta,
  MarketsAdded,
  Match,
  MatchState,
  MatchView,
} from '@pavilion/contract/matches';
import { createKeyedStore, type KeyedStore } from './keyed-store';

export type MarketState = Pick<Market, 'status' | 'suspendedFor' | 'betDelayMs' | 'result' | 'quote'>;
type MatchSnapshot = MatchState & Pick<Match, 'markets' | 'marketCounts'>;

export const matchKey = (gameId: number): string => `match:${gameId}`;
export const marketsKey = (gameId: number): string => `markets:${gameId}`;
export const staleKey = (gameId: number): string => `stale:${gameId}`;
export const marketKey = (marketId: number): string => `market:${marketId}`;
export const matchedKey = (marketId: number): string => `matched:${marketId}`;
export const runnerKey = (marketId: number, selectionId: number): string =>
  `runner:${marketId}:${selectionId}`;
export const isPriceKey = (key: string): boolean => /^(runner|matched):/.test(key);

export interface PriceStore extends Pick<KeyedStore, 'read' | 'subscribe'> {
  /** Replaces all that is held of a match, and ends its staleness. */
  takeSnapshot(match: MatchSnapshot): void;
  /** False when an earlier message was missed; the match then needs a new snapshot. */
  takeDelta(delta: MarketDelta): boolean;
  takeMarkets(added: MarketsAdded): void;
  takeMatchState(state: MatchState): void;
  markStale(gameId: number): void;
  forget(gameId: number): void;
}

/** Keeps the price store filled for the matches that someone is looking at. */
export interface PriceSource {
  /** Adding a match again changes its view. */
  add(gameId: number, view: MatchView): void;
  remove(gameId: number): void;
  close(): void;
}

interface Held {
  /** Each as first seen, so that the list changes only when a market joins it. */
  markets: Map<number, Market>;
  /** False for a list's summary, which leaves markets out. */
  isWhole: boolean;
}

export function createPriceStore(): PriceStore {
  const { read, subscribe, write, publish } = createKeyedStore();
  const matches = new Map<number, Held>();
  const versions = new Map<number, number>();
  const seqs = new Map<number, number>();
  const stateOf = (marketId: number): MarketState | undefined =>
    read(marketKey(marketId)) as MarketState | undefined;

  /** True when the market's status changed, which must not wait for the throttle. */
  function writeMarket(market: Market | MarketDelta): boolean {
    const { marketId, status, suspendedFor, betDelayMs, totalMatched, result, quote } = market;
    seqs.set(marketId, market.seq);
    write(marketKey(marketId), { status, suspendedFor, betDelayMs, result, quote });
    write(matchedKey(marketId), totalMatched);
    for (const { selectionId, back, lay, removed } of market.runners) {
      write(runnerKey(marketId, selectionId), { selectionId, back, lay, removed });
    }
    return status !== stateOf(marketId)?.status;
  }

  function dropMarket({ marketId, runners }: Market): void {
    seqs.delete(marketId);
    write(marketKey(marketId), undefined);
    write(matchedKey(marketId), undefined);
    for (const { selectionId } of runners) write(runnerKey(marketId, selectionId), undefined);
  }

  function writeMarkets(gameId: number, held: Held, markets: Market[]): void {
    for (const market of markets)
      if (!held.markets.has(market.marketId)) held.markets.set(market.marketId, market);
    write(marketsKey(gameId), held.isWhole ? [...held.markets.values()] : undefined);
    publish(markets.map(writeMarket).includes(true));
  }

  function writeMatch({ gameId, version, phase, inPlay, score }: MatchState): void {
    versions.set(gameId, version);
    write(matchKey(gameId), { gameId, version, phase, inPlay, score });
  }

  return {
    read,
    subscribe,
    takeSnapshot(match) {
      const held = { markets: new Map(matches.get(match.gameId)?.markets), isWhole: !match.marketCounts };
      matches.set(match.gameId, held);
      for (const [marketId, market] of held.markets) {
        if (match.markets.some((each) => each.marketId === marketId)) continue;
        if (held.isWhole) {
          // It closed a while ago, perhaps while the page slept, and a slip may still hold it.
          const result = stateOf(marketId)?.result ?? null;
          write(marketKey(marketId), { status: 'closed', betDelayMs: 0, result });
        } else {
          held.markets.delete(marketId);
          dropMarket(market);
        }
      }
      writeMatch(match);
      write(staleKey(match.gameId), undefined);
      writeMarkets(match.gameId, held, match.markets);
    },
    takeDelta(delta) {
      const held = seqs.get(delta.marketId);
      if (held === undefined) return !matches.get(delta.gameId)?.isWhole;
      if (delta.seq <= held) return true;
      if (delta.from > held) return false;
      publish(writeMarket(delta));
      return true;
    },
    takeMarkets({ gameId, markets }) {
      const held = matches.get(gameId);
      const unseen = markets.filter(({ marketId }) => !seqs.has(marketId));
      if (held?.isWhole) writeMarkets(gameId, held, unseen);
    },
    takeMatchState(state) {
      if (state.version <= (versions.get(state.gameId) ?? Infinity)) return;
      writeMatch(state);
      publish();
    },
    markStale(gameId) {
      write(staleKey(gameId), true);
      publish(true);
    },
    forget(gameId) {
      matches.get(gameId)?.markets.forEach(dropMarket);
      matches.delete(gameId);
      versions.delete(gameId);
      for (const key of [matchKey, marketsKey, staleKey]) write(key(gameId), undefined);
      publish();
    },
  };
}
