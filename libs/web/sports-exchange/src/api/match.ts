import { useIsProviderMode } from '@pavilion/app-kit';
import { completeMatch, type ListedMatch } from '@pavilion/realtime';
import { exchange } from './client';
import { type Loaded, useMatches } from './matches';

export const matchQuery = exchange.get('/bet/matches/:gameId', { transform: completeMatch });

/** Null when there is no such match. Our own server also knows those that have left the list. */
export function useMatch(gameId: string): Loaded<ListedMatch | null> {
  const isProviderMode = useIsProviderMode();
  const list = useMatches();
  const listed = list.data?.find((match) => String(match.gameId) === gameId);
  const { currentData, error, refetch } = matchQuery.useQuery(
    { params: { gameId } },
    { skip: isProviderMode },
  );

  if (isProviderMode) return { ...list, data: list.data && (listed ?? null) };
  const isUnknown = error && 'status' in error && [400, 404].includes(error.status);
  return {
    data: currentData ?? listed ?? (isUnknown ? null : undefined),
    error,
    retry: () => void refetch(),
  };
}
