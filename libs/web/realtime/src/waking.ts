import { useSyncExternalStore } from 'react';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export const useIsPageSeen = (): boolean => useSyncExternalStore(onVisibilityChange, () => !document.hidden);

/** Calls back when the page is looked at again or the network returns: a sleeping phone misses messages. */
export function onWaking(callback: () => void): () => void {
  const whenVisible = (): void => {
    if (!document.hidden) callback();
  };
  const stopWatching = onVisibilityChange(whenVisible);
  window.addEventListener('online', whenVisible);
  return () => {
    stopWatching();
    window.removeEventListener('online', whenVisible);
  };
}
