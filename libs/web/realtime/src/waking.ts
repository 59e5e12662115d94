import { useSyncExternalStore } from 'react';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

export const useIsPageSeen = (): boolean => useSyncExternalStore(onVisibilityChange, () => !document.hidden);

/**
 * Calls back when the page is looked at again or the network returns: a sleeping phone misses messages.
 * `onOffline` comes at once, whereas a socket takes up to a heartbeat to notice.
 */
export function onWaking(callback: () => void, onOffline = (): void => undefined): () => void {
  const whenVisible = (): void => {
    if (!document.hidden) callback();
  };
  const stopWatching = onVisibilityChange(whenVisible);
  window.addEventListener('online', whenVisible);
  window.addEventListener('offline', onOffline);
  return () => {
    stopWatching();
    window.removeEventListener('online', whenVisible);
    window.removeEventListener('offline', onOffline);
  };
}
