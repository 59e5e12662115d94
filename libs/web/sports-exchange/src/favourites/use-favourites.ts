import { createStore, perVisit, useIsProviderMode } from '@pavilion/app-kit';
import { MAX_FAVOURITE_SPORTS } from '@pavilion/contract/accounts';
import type { ListedMatch } from '@pavilion/realtime';
import {
  profileReceived,
  selectProfile,
  tryStorage,
  useAppDispatch,
  useAppSelector,
} from '@pavilion/session';
import { useSyncExternalStore } from 'react';
import { exchange } from '../api/client';

const STORAGE_KEY = 'favourites';

const savePreferences = exchange.post('/profile/preferences', { quiet: false });

interface Favourites {
  ids: readonly string[];
  toggle(id: string): void;
}

export const matchFavourite = ({ gameId }: ListedMatch): string => `match:${gameId}`;

export const competitionFavourite = ({ sportId, competition }: ListedMatch): string =>
  `competition:${sportId}:${competition}`;

export const isFavourite = (ids: readonly string[], match: ListedMatch): boolean =>
  ids.includes(matchFavourite(match)) || ids.includes(competitionFavourite(match));

function stored(): string[] {
  const ids = tryStorage((): unknown => JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '[]'));
  return Array.isArray(ids) ? ids.filter((id) => typeof id === 'string') : [];
}

const useFavouritesStore = perVisit(() => {
  const store = createStore((_: string[], next: string[]) => next, stored());
  // Or the next star in this tab would undo those of another.
  addEventListener('storage', ({ key }) => key === STORAGE_KEY && store.dispatch(stored()));
  return store;
});

/** A player's are kept with their preferences. A visitor's are kept in the browser, as are all with another provider. */
export function useFavourites(): Favourites {
  const dispatch = useAppDispatch();
  const local = useFavouritesStore();
  const inBrowser = useSyncExternalStore(local.subscribe, local.getState);
  const saved = useAppSelector((state) => selectProfile(state)?.preferences?.favourites);
  const isProviderMode = useIsProviderMode();
  const ids = saved ?? inBrowser;

  function toggle(id: string): void {
    // One too many drops the oldest, which is most often a match that is long over.
    const favourites = ids.includes(id)
      ? ids.filter((each) => each !== id)
      : [...ids, id].slice(-MAX_FAVOURITE_SPORTS);
    const profile = dispatch((_dispatch, getState) => selectProfile(getState()));
    if (profile?.preferences && !isProviderMode) {
      dispatch(profileReceived({ ...profile, preferences: { ...profile.preferences, favourites } }));
      void dispatch(savePreferences({ body: { favourites } }));
    } else {
      local.dispatch(favourites);
      tryStorage(() => localStorage.setItem(STORAGE_KEY, JSON.stringify(favourites)));
    }
  }

  return { ids, toggle };
}
