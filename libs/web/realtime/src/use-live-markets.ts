import type { Market, RunnerPrices } from '@pavilion/contract/matches';
import { useMemo, useSyncExternalStore } from 'react';
import { useRealtime } from './hooks';
import type { ListedMatch } from './listed-match';
import { marketKey, type MarketState, runnerKey, staleKey } from './price-store';

export interface LiveMarket extends Market {
  isStale: boolean;
}

export interface MarketInMatch {
  readonly match: ListedMatch;
  readonly market: Market;
}

const keysOf = ({ match, market: { marketId, runners } }: MarketInMatch): string[] => [
  staleKey(match.gameId),
  marketKey(marketId),
  ...runners.map(({ selectionId }) => runnerKey(marketId, selectionId)),
];

/**
 * Gives whole markets as they stand, for sums over several runners such as a slip or a cash out.
 * The caller renders at every tick of those `watched`, so it should be small.
 */
export function useLiveMarkets(watched: readonly MarketInMatch[]): (wanted: MarketInMatch) => LiveMarket {
  const { prices } = useRealtime();
  const joined = watched.flatMap(keysOf).join();
  const { subscribe, read } = useMemo(() => {
    const keys = joined.split(',');
    let seen: unknown[] = [];
    return {
      subscribe(listener: () => void) {
        const stops = keys.map((key) => prices.subscribe(key, listener));
        return () => stops.forEach((stop) => stop());
      },
      read() {
        const now = keys.map(prices.read);
        return now.every((value, index) => value === seen[index]) ? seen : (seen = now);
      },
    };
  }, [prices, joined]);
  useSyncExternalStore(subscribe, read, read);

  return ({ match, market }) => {
    const state = prices.read(marketKey(market.marketId)) as MarketState | undefined;
    return {
      ...market,
      ...(state && { suspendedFor: undefined, quote: undefined, ...state }),
      isStale: prices.read(staleKey(match.gameId)) === true,
      runners: market.runners.map((runner) => ({
        ...runner,
        ...(prices.read(runnerKey(market.marketId, runner.selectionId)) as RunnerPrices | undefined),
      })),
    };
  };
}
