import { clientOf, repeated } from '@pavilion/api-client';
import type { protectionRoutes, ProtectionState } from '@pavilion/contract/protection';
import { useRealtimeEvent } from '@pavilion/realtime';

const { get, post } = clientOf<typeof protectionRoutes, 'Protection' | 'Sitting'>('Protection', 'Sitting');
const CHANGES = { invalidates: ['Protection'] } as const;

const protectionQuery = get('/limits', { provides: ['Protection'] });
export const activityQuery = get('/activity');
export const sittingQuery = get('/sitting', { provides: ['Sitting'] });
export const changeLimit = repeated(post('/limits', CHANGES));
export const declineLimits = post('/limits/decline', { ...CHANGES, quiet: false });
export const takeTimeOut = repeated(post('/time-out', CHANGES));
export const excludeSelf = repeated(post('/self-exclusion', CHANGES));
export const closeAccount = repeated(post('/close-account', CHANGES));
export const setRealityCheck = post('/reality-check', {
  invalidates: ['Protection', 'Sitting'],
  quiet: false,
});
export const reportPresence = post('/sitting', { invalidates: ['Sitting'] });
export const acknowledgeCheck = post('/reality-check/seen', { invalidates: ['Sitting'], quiet: false });

export const utcOffset = (): number => -new Date().getTimezoneOffset();

export interface LiveProtection {
  state?: ProtectionState;
  hasFailed: boolean;
  refresh: () => unknown;
}

/** Whatever staff decide about an identity check, a deposit or an exclusion comes with a notification. */
export function useProtection(): LiveProtection {
  const { data, isFetching, refetch } = protectionQuery.useQuery(undefined, {
    refetchOnMountOrArgChange: true,
  });
  useRealtimeEvent('notified', () => void refetch());
  return { state: data, hasFailed: !data && !isFetching, refresh: refetch };
}
