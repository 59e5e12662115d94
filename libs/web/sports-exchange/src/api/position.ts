import { useIsProviderMode } from '@pavilion/app-kit';
import type { MarketPosition } from '@pavilion/contract/betting';
import type { Market } from '@pavilion/contract/matches';
import { amountFromWire } from '@pavilion/money';
import { type FancyPosition, FLAT_RUNNER, type Position, type RunnerPosition } from '@pavilion/odds';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { positionsQuery } from './bets';

/** The player's bets in one market: by runner, or in a fancy market by line. */
export interface Holding {
  readonly runners: Position;
  readonly lines: FancyPosition;
}

/** Null while unknown, and always with another provider. */
export function usePositions(): MarketPosition[] | null {
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const skip = useIsProviderMode() || !isSignedIn;
  const { data } = positionsQuery.useQuery(undefined, { skip, selectFromResult: ({ data }) => ({ data }) });
  return isSignedIn ? (data ?? null) : [];
}

const exactly = (outcomes: Record<keyof RunnerPosition, number>): RunnerPosition => ({
  win: amountFromWire(outcomes.win),
  lose: amountFromWire(outcomes.lose),
  unmatchedWin: amountFromWire(outcomes.unmatchedWin),
  unmatchedLose: amountFromWire(outcomes.unmatchedLose),
});

export const positionFrom = (market: Market, runners: MarketPosition['runners'] = []): Position =>
  market.runners.map(({ selectionId }) => {
    const runner = runners.find((each) => each.selectionId === selectionId);
    return runner ? exactly(runner) : FLAT_RUNNER;
  });

export function holdingIn(market: Market, positions: readonly MarketPosition[] | null): Holding | null {
  if (!positions) return null;
  const held = positions.find(({ marketId }) => marketId === market.marketId);
  return {
    runners: positionFrom(market, held?.runners),
    lines: held?.lines?.map((each) => ({ ...exactly(each), line: each.line })) ?? [],
  };
}

export const useHolding = (market: Market): Holding | null => holdingIn(market, usePositions());

export const hasMatched = (outcomes: readonly RunnerPosition[]): boolean =>
  outcomes.some(({ win, lose }) => win !== 0n || lose !== 0n);
