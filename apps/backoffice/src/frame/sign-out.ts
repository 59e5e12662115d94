import { finishSignOuts, initOf, signOutSurely } from '@pavilion/api-client/core';
import type { ThunkAction, ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import { useDispatch } from 'react-redux';
import type { PostPath } from '../kit/route-types';
import type { Fetch } from '../kit/send';
import { type ConsoleState, session } from '../kit/store';

const COOKIE = 'backoffice_signed_out';

const post = (fetch: Fetch, path: PostPath, body: object, token?: string): Promise<Response> =>
  fetch(`/api${path}`, initOf('POST', body, { Authorization: token }));

/** Leaves without waiting for the server, which is told as soon as it can be reached. */
const signOut: ThunkAction<void, ConsoleState, Fetch, UnknownAction> = (dispatch, getState, fetch) => {
  const { token } = getState().session;
  if (token) void signOutSurely(() => post(fetch, '/admin/signout', {}, token), token, COOKIE);
  dispatch(session.actions.signedOut());
};

export const finishEarlierSignOuts = (fetch: Fetch): void =>
  finishSignOuts((tokenHash) => post(fetch, '/admin/signout/later', { tokenHash }), COOKIE);

export function useSignOut(): () => void {
  const dispatch = useDispatch<ThunkDispatch<ConsoleState, Fetch, UnknownAction>>();
  return () => dispatch(signOut);
}
