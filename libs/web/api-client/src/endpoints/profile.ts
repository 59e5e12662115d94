import type { Profile } from '@pavilion/contract/accounts';
import { type AppThunk, profileReceived, walletReceived } from '@pavilion/session';
import { api } from '../api';

// A mutation, so that each call asks afresh and nothing stays in the cache: the session keeps the answer.
const { endpoints } = api.injectEndpoints({
  endpoints: (build) => ({
    refreshProfile: build.mutation<Partial<Profile>, undefined>({
      query: () => ({ path: '/profile', quiet: true }),
    }),
  }),
});

/** Fetches the profile into the session. */
export const refreshProfile = (): AppThunk<Promise<void>> => async (dispatch, getState) => {
  const before = getState().auth;
  const { data } = await dispatch(endpoints.refreshProfile.initiate(undefined, { track: false }));
  const { token, wallet } = getState().auth;
  if (!data || token !== before.token) return;
  dispatch(profileReceived(data));
  // A balance that was pushed meanwhile may be the newer one.
  if (data.wallet && wallet === before.wallet) dispatch(walletReceived(data.wallet));
};
