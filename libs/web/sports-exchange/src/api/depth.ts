import { depthChannel, type MarketDepth } from '@pavilion/contract/betting';
import { PRICE_DEPTH, type PriceLevel, type RunnerPrices } from '@pavilion/contract/matches';
import type { Side } from '@pavilion/odds';
import { type ChannelState, useChannelState } from '@pavilion/realtime';

/** Every price of a market, of which its deltas carry only the best three. The rest are left out while they are stale. */
export function useDepth(marketId: number): ChannelState<MarketDepth> {
  const { state, isStale, retry } = useChannelState<MarketDepth>(depthChannel(marketId));
  if (!state || !isStale) return { state, isStale, retry };
  const runners = state.runners.map((runner) => ({ ...runner, back: [], lay: [] }));
  return { state: { ...state, runners }, isStale, retry };
}

/** The prices of the deltas, which are newer, and beyond them those of the depth. */
export function levelsOf(side: Side, pushed: RunnerPrices, depth: MarketDepth | undefined): PriceLevel[] {
  const worst = pushed[side][PRICE_DEPTH - 1]?.price;
  if (worst === undefined) return pushed[side];
  const deeper = depth?.runners.find(({ selectionId }) => selectionId === pushed.selectionId)?.[side] ?? [];
  return [
    ...pushed[side],
    ...deeper.filter(({ price }) => (side === 'back' ? price < worst : price > worst)),
  ];
}
