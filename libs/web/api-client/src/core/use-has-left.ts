import { useEffect, useRef } from 'react';

/** Lets work that outlives a component ask whether it is still on the page. */
export function useHasLeft(): () => boolean {
  const hasLeft = useRef(false);
  useEffect(() => {
    hasLeft.current = false;
    return () => void (hasLeft.current = true);
  }, []);
  return () => hasLeft.current;
}
