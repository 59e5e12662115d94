import { clientOf } from '@pavilion/api-client';
import type { bettingRoutes } from '@pavilion/contract/betting';
import type { ProviderMatch } from '@pavilion/realtime';
import { type AppThunk, walletReceived } from '@pavilion/session';

const betting = clientOf<typeof bettingRoutes>();
const matchesQuery = betting.get('/bet/matches');
const askExposure = betting.post('/bet/exposure/amount');

/** Past the cache, because prices stay out of the store. */
export const pollMatches =
  (isOurs: boolean): AppThunk<Promise<ProviderMatch[]>> =>
  async (dispatch) => {
    const { data, error } = await dispatch(matchesQuery.read({ query: isOurs ? { view: 'summary' } : {} }));
    if (error) throw new Error(error.message);
    return data;
  };

/** Fetches the exposure into the session, unless the wallet moves meanwhile. */
export const refreshExposure = (): AppThunk<Promise<void>> => async (dispatch, getState) => {
  const before = getState().auth;
  const { data } = await dispatch(askExposure());
  const { token, wallet } = getState().auth;
  if (data && token === before.token && wallet?.balance === before.wallet?.balance) {
    dispatch(walletReceived({ exposureAmount: data.exposureAmount }));
  }
};
