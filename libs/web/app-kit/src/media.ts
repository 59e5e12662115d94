import { useCallback, useSyncExternalStore } from 'react';

/** From this width the right dock stands beside the page, and the bottom navigation is gone. */
const DESKTOP_QUERY = '(min-width: 1024px)';

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const list = globalThis.matchMedia?.(query);
      list?.addEventListener('change', onChange);
      return () => list?.removeEventListener('change', onChange);
    },
    [query],
  );
  const matches = (): boolean => globalThis.matchMedia?.(query).matches ?? false;
  return useSyncExternalStore(subscribe, matches, matches);
}

export const useIsDesktop = (): boolean => useMediaQuery(DESKTOP_QUERY);
