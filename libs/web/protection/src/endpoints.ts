import { api, type ApiRequest } from '@pavilion/api-client';
import type {
  LimitChange,
  PlayerActivity,
  PlayerLimits,
  ProtectionState,
  Sitting,
} from '@pavilion/contract/protection';
import { useRealtimeEvent } from '@pavilion/realtime';

export type BreakRequest =
  | { path: '/time-out'; body: { days: number } }
  | { path: '/self-exclusion'; body: { months: number } }
  | { path: '/close-account'; body: { confirm: true } };

const post = (path: string, body?: object): ApiRequest => ({ path, body, method: 'POST', quiet: true });
const utcOffset = (): number => -new Date().getTimezoneOffset();

export const {
  useProtectionQuery,
  useOwnActivityQuery,
  useSittingQuery,
  useChangeLimitMutation,
  useDeclineLimitsMutation,
  useStartBreakMutation,
  useSetRealityCheckMutation,
  useReportPresenceMutation,
  useAcknowledgeCheckMutation,
} = api.enhanceEndpoints({ addTagTypes: ['Protection', 'Sitting'] }).injectEndpoints({
  endpoints: (build) => ({
    protection: build.query<ProtectionState, undefined>({
      query: () => ({ path: '/limits', quiet: true }),
      providesTags: ['Protection'],
    }),
    ownActivity: build.query<PlayerActivity, number>({
      query: (days) => ({ path: '/activity', query: { days, utcOffset: utcOffset() }, quiet: true }),
    }),
    sitting: build.query<Sitting, undefined>({
      query: () => ({ path: '/sitting', quiet: true }),
      providesTags: ['Sitting'],
    }),
    changeLimit: build.mutation<PlayerLimits, LimitChange>({
      query: (change) => post('/limits', change),
      invalidatesTags: ['Protection'],
    }),
    declineLimits: build.mutation<unknown, undefined>({
      query: () => ({ ...post('/limits/decline'), quiet: false }),
      invalidatesTags: ['Protection'],
    }),
    startBreak: build.mutation<unknown, BreakRequest>({
      query: ({ path, body }) => post(path, body),
      invalidatesTags: ['Protection'],
    }),
    setRealityCheck: build.mutation<unknown, number | null>({
      query: (minutes) => ({ ...post('/reality-check', { minutes }), quiet: false }),
      invalidatesTags: ['Protection', 'Sitting'],
    }),
    reportPresence: build.mutation<unknown, undefined>({
      query: () => post('/sitting', { utcOffset: utcOffset() }),
      invalidatesTags: ['Sitting'],
    }),
    acknowledgeCheck: build.mutation<unknown, undefined>({
      query: () => ({ ...post('/reality-check/seen'), quiet: false }),
      invalidatesTags: ['Sitting'],
    }),
  }),
});

export interface LiveProtection {
  state?: ProtectionState;
  hasFailed: boolean;
  refresh: () => unknown;
}

/** Whatever staff decide about an identity check, a deposit or an exclusion comes with a notification. */
export function useProtection(): LiveProtection {
  const { data, isFetching, refetch } = useProtectionQuery(undefined, { refetchOnMountOrArgChange: true });
  useRealtimeEvent('notified', () => void refetch());
  return { state: data, hasFailed: !data && !isFetching, refresh: refetch };
}
