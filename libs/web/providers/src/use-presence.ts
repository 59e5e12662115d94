import { refreshProfile } from '@pavilion/api-client';
import { useAppDispatch } from '@pavilion/session';
import { useEffect } from 'react';

const EVERY_MS = 60_000;

/** A game's bets do not pass through this page, so any call of ours is how the server knows where the player still is. */
export function usePresence(): void {
  const dispatch = useAppDispatch();
  useEffect(() => {
    const call = (): void => void dispatch(refreshProfile());
    const timer = setInterval(call, EVERY_MS);
    const listening = new AbortController();
    addEventListener('online', call, { signal: listening.signal });
    document.addEventListener('visibilitychange', call, { signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [dispatch]);
}
