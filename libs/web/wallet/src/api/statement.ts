import type { AccountStatement } from '@pavilion/contract/cashier';
import { cashierApi, FRESH } from './cashier-api';
import { completePage, type Page } from './other-providers';

export type StatementItem = AccountStatement['items'][number];
export type Statement = Page<StatementItem> & Partial<AccountStatement>;

export interface Period {
  from: string;
  to: string;
}

export const deviceTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

export const { useStatementQuery } = cashierApi.injectEndpoints({
  endpoints: (build) => ({
    statement: build.query<Statement, { period?: Period; cursor?: string; limit: number }>({
      ...FRESH,
      query: ({ period, ...query }) => ({
        path: `/getAccountstatement${period ? `/${period.from}/${period.to}` : ''}`,
        query: { ...query, timeZone: period && deviceTimeZone() },
        quiet: true,
      }),
      transformResponse: completePage<StatementItem>,
      providesTags: ['Cashier'],
    }),
  }),
});
