import { clientOf } from '@pavilion/api-client';
import type { kycRoutes, KycState } from '@pavilion/contract/kyc';
import { useRealtimeEvent } from '@pavilion/realtime';

const { get, post } = clientOf<typeof kycRoutes>();
const kycQuery = get('/kyc');
export const submitKyc = post('/kyc');

export interface LiveKyc {
  state?: KycState;
  hasFailed: boolean;
  refresh: () => Promise<unknown>;
}

/** A decision comes with a notification, or was missed while the socket was down. */
export function useKyc(): LiveKyc {
  const { data, isFetching, refetch } = kycQuery.useQuery(undefined, { refetchOnMountOrArgChange: true });
  // Another provider may answer in a shape of its own.
  const state = Array.isArray(data?.sections) ? data : undefined;
  const isOpen = state?.request?.status === 'pending' || state?.request?.status === 'approved';
  useRealtimeEvent('notified', () => void (isOpen && refetch()));
  useRealtimeEvent('player_connected', ({ isAgain }) => void (isOpen && isAgain && refetch()));
  return { state, hasFailed: !state && !isFetching, refresh: refetch };
}
