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
    addEventListener('online', call);
    document.addEventListener('visibilitychange', call);
    return () => {
      clearInterval(timer);
      removeEventListener('online', call);
      document.removeEventListener('visibilitychange', call);
    };
  }, [dispatch]);
}
