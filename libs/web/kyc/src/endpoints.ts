import { api, type ApiRequest } from '@pavilion/api-client';
import type { KycState } from '@pavilion/contract/kyc';
import { useRealtimeEvent } from '@pavilion/realtime';

export const { useKycQuery, useSubmitKycMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    kyc: build.query<KycState, undefined>({ query: () => ({ path: '/kyc', quiet: true }) }),
    submitKyc: build.mutation<KycState, Pick<ApiRequest, 'body' | 'onProgress'>>({
      query: (form) => ({ ...form, path: '/kyc', method: 'POST', quiet: true }),
    }),
  }),
});

export interface LiveKyc {
  state?: KycState;
  hasFailed: boolean;
  refresh: () => Promise<unknown>;
}

/** A decision comes with a notification, or was missed while the socket was down. */
export function useKyc(): LiveKyc {
  const { data, isFetching, refetch } = useKycQuery(undefined, { refetchOnMountOrArgChange: true });
  // Another provider may answer in a shape of its own.
  const state = Array.isArray(data?.sections) ? data : undefined;
  const isOpen = state?.request?.status === 'pending' || state?.request?.status === 'approved';
  useRealtimeEvent('notified', () => void (isOpen && refetch()));
  useRealtimeEvent('bets_changed', (change) => void (isOpen && change === null && refetch()));
  return { state, hasFailed: !state && !isFetching, refresh: refetch };
}
