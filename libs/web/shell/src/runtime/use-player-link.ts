import { refreshProfile, tellOfUnanswered } from '@pavilion/api-client';
import { notify } from '@pavilion/app-kit';
import { useRealtime } from '@pavilion/realtime';
import { selectToken, signedOut, useAppDispatch, useAppSelector, walletReceived } from '@pavilion/session';
import { useEffect } from 'react';
import { refreshExposure } from '../endpoints/betting';
import { siteClient } from '../endpoints/site';

/** A socket's refusal has only an English message. */
const CODES = new Map([
  ['session error', 'SESSION_ERROR'],
  ['Your session has ended. Please log in again.', 'UNAUTHENTICATED'],
]);

/** While there is a token: keeps the profile and the wallet current, shows pushed toasts, and hears of the session's end. */
export function usePlayerLink(): void {
  const dispatch = useAppDispatch();
  const realtime = useRealtime();
  const token = useAppSelector(selectToken);

  useEffect(() => {
    if (!token) return;
    function refresh(): void {
      void dispatch(refreshProfile());
      void dispatch(refreshExposure());
      dispatch(siteClient.invalidate('Site'));
    }
    refresh();
    void dispatch(tellOfUnanswered());

    return realtime.connectPlayer(token, {
      onBalance(update) {
        dispatch(walletReceived(update));
        if (update.exposureAmount === undefined) void dispatch(refreshExposure());
      },
      onToast: ({ kind, title, message, code, params, link }) =>
        notify({ kind, title, message, code, params, link }),
      onSessionRefresh: refresh,
      onSessionEnded(message) {
        dispatch(signedOut('forced'));
        if (message !== null) notify({ kind: 'error', message, code: CODES.get(message) });
      },
    });
  }, [dispatch, realtime, token]);
}
