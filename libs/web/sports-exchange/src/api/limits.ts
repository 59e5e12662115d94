import { useBrand, useIsProviderMode, useOwnMax } from '@pavilion/app-kit';
import type { MarketKind } from '@pavilion/contract/matches';
import { useRealtimeEvent } from '@pavilion/realtime';
import { useAppDispatch, useAppSelector } from '@pavilion/session';
import { shallowEqual } from 'react-redux';
import { exchange } from './client';
import { refreshMatches } from './matches';

const FRESH_SECONDS = 30;

const settingsQuery = exchange.get('/sports/match/settings', { provides: ['Matches'] });

export interface Limits {
  min: number;
  max: number;
  /** For a hedge, which a player's own lower maximum does not bind. */
  hedgeMax: number;
  /** Over all of the match's markets. */
  maxLiability: number | null;
}

/** They are fetched again when staff change the match's limits, or the brand's. */
export function useFetchLimits(gameId: number): void {
  const dispatch = useAppDispatch();
  useRealtimeEvent('matches_changed', () => refreshMatches(dispatch));
  useRealtimeEvent('brand_changed', () => refreshMatches(dispatch));
  const options = { skip: useIsProviderMode(), refetchOnMountOrArgChange: FRESH_SECONDS };
  settingsQuery.useQuery({ query: { gameId } }, { ...options, selectFromResult: () => ({}) });
}

/** The limits of matches for which `useFetchLimits` is mounted. The brand's stand in until they come. */
export function useLimits(gameIds: readonly number[]): (gameId: number, kind: MarketKind) => Limits {
  const { minStake, maxStake } = useBrand();
  const ownMax = useOwnMax();
  const known = useAppSelector(
    (state) => gameIds.map((gameId) => settingsQuery.cached({ query: { gameId } })(state)),
    shallowEqual,
  );
  return (gameId, kind) => {
    const settings = known[gameIds.indexOf(gameId)];
    const { min, max } = settings?.stakes[kind] ?? { min: minStake, max: maxStake };
    return { min, max: ownMax(max), hedgeMax: max, maxLiability: settings?.maxLiability ?? null };
  };
}
