import { clientOf } from '@pavilion/api-client';
import { useIsProviderMode } from '@pavilion/app-kit';
import type { betHistoryRoutes, HistoryQuery } from '@pavilion/contract/bet-history';
import { type Bet, type bettingRoutes, OPEN_BET_STATUSES } from '@pavilion/contract/betting';
import type { SportsbookBet } from '@pavilion/contract/sportsbook';
import { useRealtimeEvent } from '@pavilion/realtime';
import { selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';

/** Each product's commands invalidate its own. */
const TAGS = ['Bets', 'SportsbookBets'] as const;

export const history = clientOf<typeof betHistoryRoutes & typeof bettingRoutes, (typeof TAGS)[number]>(
  ...TAGS,
);

/** Another provider may say no more of a bet than its id and status. */
export type ListedBet = Pick<Bet, 'betId' | 'status'> & Partial<Bet>;

export type ListedItem =
  { product: 'exchange'; bet: ListedBet } | { product: 'sportsbook'; bet: SportsbookBet };

interface BetPage {
  items: ListedItem[];
  nextCursor?: string | null;
}

export const isOpenBet = ({ status }: ListedBet): boolean =>
  OPEN_BET_STATUSES.some((open) => open === status);

export const profitQuery = history.get('/bet/profit', { provides: TAGS });
const historyQuery = history.get('/bet/history', { provides: TAGS });
const providersQuery = history.get('/bets', { provides: TAGS });

/** A page of the player's bets of every product. Another provider has only `/bets`, and filters nothing, so its page is filtered here. */
export function useBetPage(query: HistoryQuery): { page?: BetPage; error: unknown; retry(): void } {
  const isProviderMode = useIsProviderMode();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const { limit, cursor, state, gameId } = query;
  const when = (isAsked: boolean): object => ({
    skip: !isSignedIn || !isAsked,
    refetchOnMountOrArgChange: true,
  });
  const own = historyQuery.useQuery({ query }, when(!isProviderMode));
  const theirs = providersQuery.useQuery({ query: { limit, cursor } }, when(isProviderMode));
  const { error, refetch } = isProviderMode ? theirs : own;

  const isAskedFor = (bet: ListedBet): boolean =>
    (!state || isOpenBet(bet) === (state === 'open')) && (!gameId || (bet.gameId ?? gameId) === gameId);
  const page: BetPage | undefined = theirs.currentData && {
    nextCursor: theirs.currentData.nextCursor,
    items: theirs.currentData.items.filter(isAskedFor).map((bet) => ({ product: 'exchange', bet })),
  };
  return { page: own.currentData ?? page, error, retry: () => void refetch() };
}

/** Fetches the lists and positions in view again whenever a bet changes, or may have unseen. One caller on a page is enough. */
export function useLiveBets(): void {
  const dispatch = useAppDispatch();
  const isProviderMode = useIsProviderMode();
  const refresh = (...tags: (typeof TAGS)[number][]): void => void dispatch(history.invalidate(...tags));
  // The site catches up by itself after a reconnection, but not on what changed before the first.
  useRealtimeEvent('player_connected', ({ isAgain }) => isAgain || refresh(...TAGS));
  useRealtimeEvent('bets_changed', () => refresh('Bets'));
  useRealtimeEvent('sportsbook_bets_changed', () => refresh('SportsbookBets'));
  useRealtimeEvent('balance_changed', () => isProviderMode && refresh('Bets'));
}
