import { useEffect, useRef } from 'react';

/** A reply was lost, and the state that was fetched afterwards shows the change: it finishes as the reply would have. */
export function useFoundDone(step: string, isShown: boolean, finish: () => void): void {
  const latest = useRef(finish);
  useEffect(() => {
    latest.current = finish;
  });
  const isFound = step === 'unknown' && isShown;
  useEffect(() => {
    if (isFound) latest.current();
  }, [isFound]);
}
