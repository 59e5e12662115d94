import { useIsProviderMode } from '@pavilion/app-kit';
import { MAX_PAGE_SIZE } from '@pavilion/contract';
import { type Bet, type BetsQuery, OPEN_BET_STATUSES } from '@pavilion/contract/betting';
import { useIsStale, useRealtimeEvent } from '@pavilion/realtime';
import { selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { exchange } from './client';
import type { Loaded } from './matches';

/** Another provider may say no more of a bet than its id and status. */
export type ListedBet = Pick<Bet, 'betId' | 'status'> & Partial<Bet>;

interface BetList {
  items: ListedBet[];
  nextCursor?: string | null;
}

const NO_ORDERS: ListedBet[] = [];
const UNPUSHED_POLL_MS = 2000;

const betsQuery = exchange.get('/bets', { provides: ['Bets'], transform: (page): BetList => page });
const everyBetQuery = exchange.get('/bets', { provides: ['Bets'], everyPage: true });
export const positionsQuery = exchange.get('/bet/positions', { provides: ['Bets'] });

export const isOpenBet = ({ status }: ListedBet): boolean =>
  OPEN_BET_STATUSES.some((open) => open === status);

/** Part of it waits in the book, where it can be changed or cancelled. */
export const isResting = ({ status, unmatchedStake = 0 }: ListedBet): boolean =>
  status !== 'pending' && unmatchedStake > 0;

/** Another provider filters nothing, so there the page that it sends is filtered here. */
export function useBets(query: BetsQuery, { pollingInterval = 0 } = {}): Loaded<BetList> {
  const isProviderMode = useIsProviderMode();
  const skip = !useAppSelector(selectIsSignedIn);
  const { limit, cursor, state, gameId } = query;
  const { currentData, error, refetch } = betsQuery.useQuery(
    { query: isProviderMode ? { limit, cursor } : query },
    { skip, pollingInterval, refetchOnMountOrArgChange: true },
  );
  const isAskedFor = (bet: ListedBet): boolean =>
    (!state || isOpenBet(bet) === (state === 'open')) && (!gameId || (bet.gameId ?? gameId) === gameId);
  return {
    data: currentData && { ...currentData, items: currentData.items.filter(isAskedFor) },
    error,
    retry: () => void refetch(),
  };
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

/** Fetches the lists and positions in view again whenever a bet changes, or may have unseen. One caller on a page is enough. */
export function useLiveBets(): void {
  const dispatch = useAppDispatch();
  const isProviderMode = useIsProviderMode();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const refresh = (): void => void dispatch(exchange.invalidate('Bets'));
  // The site catches up by itself after a reconnection, but not on what changed before the first.
  useRealtimeEvent('player_connected', ({ isAgain }) => isAgain || refresh());
  useRealtimeEvent('bets_changed', refresh);
  useRealtimeEvent('balance_changed', () => isProviderMode && refresh());
  // Positions may have changed while a page without this hook was open.
  positionsQuery.useQuery(undefined, {
    skip: isProviderMode || !isSignedIn,
    refetchOnMountOrArgChange: true,
    selectFromResult: () => ({}),
  });
}
