import { api, EVERYTHING, refreshProfile, tellOfUnanswered } from '@pavilion/api-client';
import { onWaking, useRealtime } from '@pavilion/realtime';
import { type AppThunk, selectIsSignedIn, useAppDispatch, whenRevealed } from '@pavilion/session';
import { useEffect } from 'react';
import { appDetailsQuery } from '../endpoints/site';

const catchUp = (): AppThunk<Promise<void>> => async (dispatch, getState) => {
  // One call goes first: a failed refetch would put an error in place of a page that is being filled in.
  if ((await dispatch(appDetailsQuery.read())).error) return;
  whenRevealed(() => dispatch(api.util.invalidateTags([EVERYTHING])));
  if (!selectIsSignedIn(getState())) return;
  void dispatch(refreshProfile());
  void dispatch(tellOfUnanswered());
};

/** Fetches again what is on screen when the tab is shown, the network returns or the socket reconnects. */
export function useCatchUp(): void {
  const dispatch = useAppDispatch();
  const realtime = useRealtime();

  useEffect(() => {
    const run = (): void => void dispatch(catchUp());
    const stops = [onWaking(run), realtime.on('player_connected', ({ isAgain }) => isAgain && run())];
    return () => stops.forEach((stop) => stop());
  }, [dispatch, realtime]);
}
