import { type AppThunk, tryStorage } from '@pavilion/session';
import type { TabStorage } from './core/open-keys';

export const UNANSWERED = 'unanswered';

/** More of the store's extra thunk argument. */
export interface TabEnvironment {
  /** Left out, a reload forgets the requests that are on their way. */
  tabStorage?: TabStorage;
}

/** Tells the player what became of the requests that a reload cut off. The code is fetched only if there are any. */
export const tellOfUnanswered = (): AppThunk<Promise<void>> => async (dispatch, _getState, extra) => {
  if (!tryStorage(() => (extra as TabEnvironment).tabStorage?.getItem(UNANSWERED))) return;
  const loaded = await import('./site-keys').catch(() => null);
  if (loaded) await dispatch(loaded.closeSiteKeys());
};
