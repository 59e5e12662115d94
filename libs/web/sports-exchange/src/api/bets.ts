import { api } from '@pavilion/api-client';
import { useIsProviderMode } from '@pavilion/app-kit';
import { type Bet, type BetsQuery, type MarketPosition, OPEN_BET_STATUSES } from '@pavilion/contract/betting';
import { useRealtimeEvent } from '@pavilion/realtime';
import { selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import type { Loaded } from './matches';

/** Another provider may say no more of a bet than its id and status. */
export type ListedBet = Pick<Bet, 'betId' | 'status'> & Partial<Bet>;

export interface BetList {
  items: ListedBet[];
  nextCursor?: string | null;
}

export const betsApi = api.enhanceEndpoints({ addTagTypes: ['Bets'] }).injectEndpoints({
  endpoints: (build) => ({
    bets: build.query<BetList, BetsQuery>({
      query: (query) => ({ path: '/bets', query, quiet: true }),
      providesTags: ['Bets'],
    }),
    positions: build.query<MarketPosition[], undefined>({
      query: () => ({ path: '/bet/positions', quiet: true }),
      providesTags: ['Bets'],
    }),
    /** Any POST that changes the player's bets. Send it through `sendOnce`. */
    bettingCommand: build.mutation<unknown, { path: string; body: unknown; key: string }>({
      query: ({ path, body, key }) => ({ path, method: 'POST', body, idempotencyKey: key, quiet: true }),
      invalidatesTags: ['Bets'],
    }),
  }),
});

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
  const { currentData, error, refetch } = betsApi.useBetsQuery(isProviderMode ? { limit, cursor } : query, {
    skip,
    pollingInterval,
    refetchOnMountOrArgChange: true,
  });
  const isAskedFor = (bet: ListedBet): boolean =>
    (!state || isOpenBet(bet) === (state === 'open')) && (!gameId || (bet.gameId ?? gameId) === gameId);
  return {
    data: currentData && { ...currentData, items: currentData.items.filter(isAskedFor) },
    error,
    retry: () => void refetch(),
  };
}

/** Fetches the lists and positions in view again whenever a bet changes. One caller on a page is enough. */
export function useLiveBets(): void {
  const dispatch = useAppDispatch();
  const isProviderMode = useIsProviderMode();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const sign = isProviderMode ? 'balance_changed' : 'bets_changed';
  useRealtimeEvent(sign, () => dispatch(betsApi.util.invalidateTags(['Bets'])));
  // Positions may have changed while a page without this hook was open.
  betsApi.usePositionsQuery(undefined, {
    skip: isProviderMode || !isSignedIn,
    refetchOnMountOrArgChange: true,
    selectFromResult: () => ({}),
  });
}
