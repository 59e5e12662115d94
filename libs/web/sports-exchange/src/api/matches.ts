import { useIsProviderMode } from '@pavilion/app-kit';
import { completeMatch, type ListedMatch, type ProviderMatch, useRealtimeEvent } from '@pavilion/realtime';
import { type AppDispatch, useAppDispatch } from '@pavilion/session';
import { exchange } from './client';

const matchesQuery = exchange.get('/bet/matches', {
  provides: ['Matches'],
  transform: (matches: ProviderMatch[] = []) => matches.map(completeMatch),
});

export interface Loaded<Data> {
  data: Data | undefined;
  error: unknown;
  retry(): void;
}

/** Another provider announces no new match, and an empty list has no prices whose polling would notice one. */
const PROVIDER_LIST_POLL_MS = 15_000;

const refreshing = new WeakSet<AppDispatch>();

/** Several parts of a page show the list and each hears of a change, which must cost one request. */
export function refreshMatches(dispatch: AppDispatch): void {
  if (refreshing.has(dispatch)) return;
  refreshing.add(dispatch);
  queueMicrotask(() => {
    refreshing.delete(dispatch);
    dispatch(exchange.invalidate('Matches'));
  });
}

/** The matches on offer. Their prices here are only a first picture; the price store keeps them current. */
export function useMatches(): Loaded<ListedMatch[]> {
  const dispatch = useAppDispatch();
  const isProviderMode = useIsProviderMode();
  const view = isProviderMode ? undefined : 'summary';
  const pollingInterval = isProviderMode ? PROVIDER_LIST_POLL_MS : 0;
  const options = { refetchOnMountOrArgChange: true, pollingInterval };
  const { data, error, refetch } = matchesQuery.useQuery({ query: { view } }, options);
  useRealtimeEvent('matches_changed', () => refreshMatches(dispatch));
  return { data, error, retry: () => void refetch() };
}
