import { clientOf } from '@pavilion/api-client';
import type { kycRoutes, KycState } from '@pavilion/contract/kyc';
import { useRealtimeEvent } from '@pavilion/realtime';

const { get, post } = clientOf<typeof kycRoutes>();
const kycQuery = get('/kyc');
export const submitKyc = post('/kyc');

export interface LiveKyc {
  state?: KycState;
  hasFailed: boolean;
  /** Answers whether a request is now pending or approved. */
  refresh: () => Promise<boolean>;
}

const hasOpenRequest = (state?: KycState): boolean =>
  state?.request?.status === 'pending' || state?.request?.status === 'approved';

/** A decision comes with a notification. */
export function useKyc(): LiveKyc {
  const { data, isFetching, refetch } = kycQuery.useQuery(undefined, { refetchOnMountOrArgChange: true });
  // Another provider may answer in a shape of its own.
  const state = Array.isArray(data?.sections) ? data : undefined;
  const isOpen = hasOpenRequest(state);
  useRealtimeEvent('notified', () => void (isOpen && refetch()));
  return {
    state,
    hasFailed: !state && !isFetching,
    refresh: async () => hasOpenRequest((await refetch()).data),
  };
}
