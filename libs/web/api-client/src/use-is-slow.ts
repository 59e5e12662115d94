import { useEffect, useState } from 'react';
import { api } from './api';
import { SLOW_AFTER_MS } from './core/action';

/** True once a call has been pending long enough that the player should be told. A new call id starts afresh. */
export function useIsSlow(pending: boolean | string): boolean {
  const [isSlow, setIsSlow] = useState(false);
  useEffect(() => {
    if (!pending) return;
    const timer = setTimeout(() => setIsSlow(true), SLOW_AFTER_MS);
    return () => {
      clearTimeout(timer);
      setIsSlow(false);
    };
  }, [pending]);
  return Boolean(pending) && isSlow;
}

type Calls = Pick<ReturnType<typeof api.reducer>, 'queries' | 'mutations'>;

/** The id of the call that has waited longest for its reply. */
export function selectOldestCall(state: object): string | undefined {
  const { queries, mutations } = (state as Record<typeof api.reducerPath, Calls>)[api.reducerPath];
  return [...Object.values(queries), ...Object.values(mutations)]
    .filter((call) => call?.status === 'pending')
    .sort((a, b) => (a?.startedTimeStamp ?? 0) - (b?.startedTimeStamp ?? 0))[0]?.requestId;
}
