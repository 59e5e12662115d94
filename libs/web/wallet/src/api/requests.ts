import type { ApiRequest } from '@pavilion/api-client';
import type { PaymentRecord, RequestKind, RequestStatus } from '@pavilion/contract/cashier';
import { cashierApi, FRESH } from './cashier-api';
import { completePage, type Page } from './other-providers';

const ROOTS = { deposit: '/deposit', withdrawal: '/withdrawRequest' };

export type MoneyCall = Pick<ApiRequest, 'path' | 'body' | 'idempotencyKey' | 'onProgress'>;

export const { useRequestsQuery, useSendRequestMutation, useCancelRequestMutation } =
  cashierApi.injectEndpoints({
    endpoints: (build) => ({
      requests: build.query<
        Page<PaymentRecord>,
        { kind: RequestKind; status?: RequestStatus; cursor?: string }
      >({
        ...FRESH,
        query: ({ kind, ...query }) => ({ path: `${ROOTS[kind]}/get`, query, quiet: true }),
        transformResponse: completePage<PaymentRecord>,
        providesTags: ['Cashier'],
      }),
      sendRequest: build.mutation<PaymentRecord | undefined, MoneyCall>({
        query: (call) => ({ ...call, method: 'POST', quiet: true }),
        // A refusal may mean that the rate or the limits have changed.
        invalidatesTags: (_record, error) =>
          error && error.status >= 400 && error.status < 500 ? ['Gateways'] : [],
      }),
      cancelRequest: build.mutation<unknown, { kind: RequestKind; id: number }>({
        query: ({ kind, id }) => ({ path: `${ROOTS[kind]}/cancel`, method: 'POST', body: { id } }),
        invalidatesTags: ['Cashier'],
      }),
    }),
  });
