import type { accountRoutes } from '@pavilion/contract/accounts';
import { type AppThunk, profileReceived, selectToken, signedOut, walletReceived } from '@pavilion/session';
import type { ApiEnvironment } from './base-query';
import { clientOf } from './client-of';
import { finishSignOuts, signOutSurely } from './core/sure-sign-out';
import { type ApiRequest, optionsOf, urlOf } from './request';

const accounts = clientOf<typeof accountRoutes>();
const profileQuery = accounts.get('/profile');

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

const SIGNED_OUT = 'signed_out';

/** Past the store, whose token is no longer the one to send. */
function post(environment: unknown, request: ApiRequest, token: string | null): Promise<Response> {
  const { connection, fetch } = environment as ApiEnvironment;
  return fetch(urlOf(request, connection), optionsOf({ ...request, method: 'POST' }, connection, token));
}

/** Tells the server, then leaves without waiting for it: a player must be able to leave a shared device offline. */
export const signOut = (): AppThunk<Promise<void>> => async (dispatch, getState, extra) => {
  const token = selectToken(getState());
  if (!token) return;
  const cookie = (extra as ApiEnvironment).connection.isProviderMode ? undefined : SIGNED_OUT;
  void signOutSurely(() => post(extra, { path: '/signout' }, token), token, cookie);
  dispatch(signedOut('asked'));
};

export const finishEarlierSignOuts = (): AppThunk => (_dispatch, _getState, extra) =>
  finishSignOuts(
    (tokenHash) => post(extra, { path: '/signout/later', body: { tokenHash } }, null),
    SIGNED_OUT,
  );
