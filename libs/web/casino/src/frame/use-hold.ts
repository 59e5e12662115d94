import { refreshProfile } from '@pavilion/api-client';
import {
  type AppThunk,
  balanceHeld,
  balanceReleased,
  holdNews,
  useAppDispatch,
  whenRevealed,
} from '@pavilion/session';
import { useCallback, useEffect, useRef } from 'react';
import { casino } from '../api/client';

type Release = (payout?: number) => void;

/** If the socket has said nothing meanwhile, the balance shown is only our own sum, so the server is asked. */
const showPayout =
  (payout: number): AppThunk =>
  (dispatch, getState) => {
    const { heldBack } = getState().auth;
    dispatch(balanceReleased(payout));
    if (heldBack?.holds === 1 && heldBack.wallet.balance === undefined) void dispatch(refreshProfile());
  };

/**
 * `hold(stake)` shows the stake as gone, and keeps back the balance, notifications, history and nonce until its `release`.
 * Releasing twice does nothing, and closing the game releases everything.
 */
export function useHold(): (stake?: number) => Release {
  const dispatch = useAppDispatch();
  const open = useRef(new Set<Release>());
  useEffect(() => {
    const releases = open.current;
    return () => releases.forEach((release) => release());
  }, []);

  return useCallback(
    (stake = 0) => {
      const releaseNews = holdNews();
      dispatch(balanceHeld(stake));
      const release: Release = (payout = 0) => {
        if (!open.current.delete(release)) return;
        dispatch(showPayout(payout));
        releaseNews();
        if (open.current.size === 0)
          whenRevealed(() => dispatch(casino.invalidate('CasinoRounds', 'CasinoSeeds')));
      };
      open.current.add(release);
      return release;
    },
    [dispatch],
  );
}
