import type { MarketDepth } from '@pavilion/contract/betting';
import { PRICE_DEPTH, type PriceLevel, type RunnerPrices } from '@pavilion/contract/matches';
import type { Side } from '@pavilion/odds';
import { useSyncExternalStore } from 'react';
import { betsApi } from './bets';
import type { Loaded } from './matches';

const DEPTH_POLL_MS = 1000;

const { useMarketDepthQuery } = betsApi.injectEndpoints({
  endpoints: (build) => ({
    marketDepth: build.query<MarketDepth, number>({
      query: (marketId) => ({ path: `/bet/markets/${marketId}/depth`, quiet: true }),
      keepUnusedDataFor: 0,
    }),
  }),
});

/** Every price of a market, polled while it `isLive` and the page is looked at. The socket carries only the best three. */
export function useDepth(marketId: number, { isLive = true }): Loaded<MarketDepth> {
  const isSeen = useIsPageSeen();
  const { currentData, error, refetch } = useMarketDepthQuery(marketId, {
    pollingInterval: isLive && isSeen ? DEPTH_POLL_MS : 0,
  });
  return { data: currentData, error, retry: () => void refetch() };
}

export const useIsPageSeen = (): boolean => useSyncExternalStore(onVisibilityChange, () => !document.hidden);

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** The pushed prices, which are newer, and beyond them the polled ones. */
export function levelsOf(side: Side, pushed: RunnerPrices, depth: MarketDepth | undefined): PriceLevel[] {
  const worst = pushed[side][PRICE_DEPTH - 1]?.price;
  if (worst === undefined) return pushed[side];
  const polled = depth?.runners.find(({ selectionId }) => selectionId === pushed.selectionId)?.[side] ?? [];
  return [
    ...pushed[side],
    ...polled.filter(({ price }) => (side === 'back' ? price < worst : price > worst)),
  ];
}
