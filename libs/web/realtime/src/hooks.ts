import type { Market, MatchState, MatchView, RunnerPrices } from '@pavilion/contract/matches';
import {
  createContext,
  useCallback,
  useContext,
  useEffect,
  useEffectEvent,
  useSyncExternalStore,
} from 'react';
import type { RealtimeEvent, RealtimeEvents } from './events';
import {
  marketKey,
  marketsKey,
  type MarketState,
  matchedKey,
  matchKey,
  runnerKey,
  staleKey,
} from './price-store';
import type { Realtime } from './realtime';

export const RealtimeContext = createContext<Realtime | null>(null);

export function useRealtime(): Realtime {
  const realtime = useContext(RealtimeContext);
  if (!realtime) throw new Error('Live data needs a RealtimeContext above it.');
  return realtime;
}

export function useRealtimeEvent<Event extends RealtimeEvent>(
  event: Event,
  listener: (payload: RealtimeEvents[Event]) => void,
): void {
  const realtime = useRealtime();
  const onEvent = useEffectEvent(listener);
  useEffect(() => realtime.on(event, (payload) => onEvent(payload)), [realtime, event]);
}

/** Keeps a match current while the component is mounted, and never renders. A `summary` has only its first market. */
export function useWatchMatch(gameId: number, view: MatchView = 'full'): void {
  const realtime = useRealtime();
  useEffect(() => realtime.watchMatch(gameId, view), [realtime, gameId, view]);
}

/** `fetched` is what came with the page, and stands until the first snapshot. */
function useLive<Value>(key: string, fetched: Value): Value {
  const { prices } = useRealtime();
  const subscribe = useCallback((listener: () => void) => prices.subscribe(key, listener), [prices, key]);
  const read = (): Value | undefined => prices.read(key) as Value | undefined;
  return useSyncExternalStore(subscribe, read, read) ?? fetched;
}

export const useMatchState = (match: MatchState): MatchState => useLive(matchKey(match.gameId), match);

/** A match's markets, with those that opened since it was fetched. Read their state and prices with the hooks below. */
export const useMarkets = (match: { gameId: number; markets: Market[] }): Market[] =>
  useLive(marketsKey(match.gameId), match.markets);

export const useMarketState = (market: Market): MarketState =>
  useLive<MarketState>(marketKey(market.marketId), market);

export const useTotalMatched = (market: Market): number =>
  useLive(matchedKey(market.marketId), market.totalMatched);

export const useRunnerPrices = (marketId: number, runner: RunnerPrices): RunnerPrices =>
  useLive(runnerKey(marketId, runner.selectionId), runner);

/** True while a watched match's prices may be out of date. */
export const useIsStale = (gameId: number): boolean => useLive(staleKey(gameId), false);
