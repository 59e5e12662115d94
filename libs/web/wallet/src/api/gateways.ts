import { type CashierStatus, type GatewayOffer, isMethod } from '@pavilion/contract/cashier';
import { bankDetailsReceived } from '@pavilion/session';
import { cashierApi, FRESH } from './cashier-api';
import { completeOffer, completePage, type PartialOffer } from './other-providers';

export const { useGatewaysQuery, useGatewayQuery, useCashierStatusQuery, useOperatorAccountsQuery } =
  cashierApi.injectEndpoints({
    endpoints: (build) => ({
      gateways: build.query<GatewayOffer[], undefined>({
        ...FRESH,
        query: () => ({ path: '/gateways', quiet: true }),
        transformResponse: (reply: PartialOffer[]) =>
          completePage(reply)
            .items.filter(({ code }) => isMethod(code))
            .map(completeOffer),
        providesTags: ['Gateways'],
      }),
      gateway: build.query<GatewayOffer, string>({
        ...FRESH,
        query: (code) => ({ path: `/gateways/${encodeURIComponent(code)}`, quiet: true }),
        transformResponse: (reply: PartialOffer, _meta, code) =>
          completeOffer({ ...reply, code: code as GatewayOffer['code'] }),
        providesTags: ['Gateways'],
      }),
      cashierStatus: build.query<CashierStatus, undefined>({
        ...FRESH,
        query: () => ({ path: '/cashier/status', quiet: true }),
        providesTags: ['Cashier'],
      }),
      operatorAccounts: build.query<{ bankDetails?: unknown } | undefined, undefined>({
        ...FRESH,
        query: () => ({ path: '/getBankAccountDetails', quiet: true }),
        async onQueryStarted(_arg, { dispatch, queryFulfilled }) {
          const reply = await queryFulfilled.catch(() => null);
          if (reply) dispatch(bankDetailsReceived(reply.data?.bankDetails ?? null));
        },
      }),
    }),
  });
