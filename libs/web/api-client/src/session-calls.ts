import type { accountRoutes } from '@pavilion/contract/accounts';
import { type AppThunk, profileReceived, selectToken, signedOut, walletReceived } from '@pavilion/session';
import { clientOf } from './client-of';

const accounts = clientOf<typeof accountRoutes>();
const profileQuery = accounts.get('/profile');
const endSession = accounts.post('/signout');

/** Fetches the profile into the session. */
export const refreshProfile = (): AppThunk<Promise<void>> => async (dispatch, getState) => {
  const before = getState().auth;
  const { data } = await dispatch(profileQuery.read());
  const { token, wallet } = getState().auth;
  if (!data || token !== before.token) return;
  dispatch(profileReceived(data));
  // A balance that was pushed meanwhile may be the newer one.
  if (data.wallet && wallet === before.wallet) dispatch(walletReceived(data.wallet));
};

/** Tells the server, then leaves without waiting for it: a player must be able to leave a shared device offline. */
export const signOut = (): AppThunk<Promise<void>> => async (dispatch, getState) => {
  const token = selectToken(getState());
  void dispatch(endSession());
  // The call reads the token a few microtasks after it is dispatched.
  await new Promise((resolve) => setTimeout(resolve));
  if (selectToken(getState()) === token) dispatch(signedOut('asked'));
};
