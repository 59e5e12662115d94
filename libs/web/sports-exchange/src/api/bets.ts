import { useIsProviderMode } from '@pavilion/app-kit';
import type { ListedBet } from '@pavilion/bet-slip';
import { MAX_PAGE_SIZE } from '@pavilion/contract';
import { useIsStale } from '@pavilion/realtime';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { exchange } from './client';

const NO_ORDERS: ListedBet[] = [];
const RECENT_BETS = 20;
const UNPUSHED_POLL_MS = 2000;

const betsQuery = exchange.get('/bets', { provides: ['Bets'] });
const everyBetQuery = exchange.get('/bets', { provides: ['Bets'], everyPage: true });
export const positionsQuery = exchange.get('/bet/positions', { provides: ['Bets'] });

/** Part of it waits in the book, where it can be changed or cancelled. */
export const isResting = ({ status, unmatchedStake = 0 }: ListedBet): boolean =>
  status !== 'pending' && unmatchedStake > 0;

/** The player's newest bets in a market. Another provider filters nothing, and gives those of any. */
export function useRecentBets(marketId: number, pollingInterval: number): ListedBet[] | undefined {
  const query = { limit: RECENT_BETS, ...(!useIsProviderMode() && { marketId }) };
  const skip = !useAppSelector(selectIsSignedIn);
  return betsQuery.useQuery({ query }, { skip, pollingInterval, refetchOnMountOrArgChange: true }).currentData
    ?.items;
}

/** All of the player's bets in a market, or in any, that are not yet fully matched. */
export function useOrders(marketId?: number, isSkipped = false): ListedBet[] {
  const [isSignedIn, isProviderMode] = [useAppSelector(selectIsSignedIn), useIsProviderMode()];
  const skip = isSkipped || !isSignedIn || isProviderMode;
  const query = { marketId, state: 'unmatched', limit: MAX_PAGE_SIZE } as const;
  const { currentData } = everyBetQuery.useQuery({ query }, { skip, refetchOnMountOrArgChange: true });
  return currentData?.items ?? NO_ORDERS;
}

/** How often to ask for what is awaited. The socket tells of it, unless it is down or is another provider's. */
export function useUnpushedInterval(gameId: number, isAwaited: boolean): number {
  const [isProviderMode, isSocketDown] = [useIsProviderMode(), useIsStale(gameId)];
  return isAwaited && (isProviderMode || isSocketDown) ? UNPUSHED_POLL_MS : 0;
}

/** Positions may have changed while a page that does not follow bets was open. */
export function useFreshPositions(): void {
  const [isSignedIn, isProviderMode] = [useAppSelector(selectIsSignedIn), useIsProviderMode()];
  positionsQuery.useQuery(undefined, {
    skip: isProviderMode || !isSignedIn,
    refetchOnMountOrArgChange: true,
    selectFromResult: () => ({}),
  });
}
