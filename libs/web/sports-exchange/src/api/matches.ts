import { api } from '@pavilion/api-client';
import { useIsProviderMode } from '@pavilion/app-kit';
import type { MatchView } from '@pavilion/contract/matches';
import { completeMatch, type ListedMatch, type ProviderMatch, useRealtimeEvent } from '@pavilion/realtime';
import { type AppDispatch, useAppDispatch } from '@pavilion/session';

export const matchesApi = api.enhanceEndpoints({ addTagTypes: ['Matches'] }).injectEndpoints({
  endpoints: (build) => ({
    matches: build.query<ListedMatch[], MatchView | undefined>({
      query: (view) => ({ path: '/bet/matches', query: { view }, quiet: true }),
      transformResponse: (matches: ProviderMatch[] = []) => matches.map(completeMatch),
      providesTags: ['Matches'],
    }),
  }),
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
function refreshOnce(dispatch: AppDispatch): void {
  if (refreshing.has(dispatch)) return;
  refreshing.add(dispatch);
  queueMicrotask(() => {
    refreshing.delete(dispatch);
    dispatch(matchesApi.util.invalidateTags(['Matches']));
  });
}

/** The matches on offer. Their prices here are only a first picture; the price store keeps them current. */
export function useMatches(): Loaded<ListedMatch[]> {
  const dispatch = useAppDispatch();
  const isProviderMode = useIsProviderMode();
  const { data, error, refetch } = matchesApi.useMatchesQuery(isProviderMode ? undefined : 'summary', {
    refetchOnMountOrArgChange: true,
    pollingInterval: isProviderMode ? PROVIDER_LIST_POLL_MS : 0,
  });
  useRealtimeEvent('matches_changed', () => refreshOnce(dispatch));
  return { data, error, retry: () => void refetch() };
}
