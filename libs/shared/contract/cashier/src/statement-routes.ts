import { defineRoutes, fileReply, longRowId, timeZoneName, wholeNumber } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { STATEMENT_PAGE_SIZE } from './constants';
import { accountStatementSchema } from './shapes';

const day = z.iso.date('must be a day, as YYYY-MM-DD');
const period = z.object({ from: day.optional(), to: day.optional(), timeZone: timeZoneName.default('UTC') });
export type StatementPeriod = z.infer<typeof period>;

const paged = period.extend({
  cursor: longRowId.optional(),
  limit: wholeNumber(1, 200).default(STATEMENT_PAGE_SIZE),
});

const read = { method: 'GET', access: 'player', feature: 'wallet' } as const;

export const statementRoutes = defineRoutes({
  accountStatement: {
    ...read,
    path: '/getAccountstatement',
    summary: "The movements of the player's cash, newest first",
    query: paged,
    data: accountStatementSchema,
  },
  accountStatementBetween: {
    ...read,
    path: '/getAccountstatement/:from/:to',
    summary: 'The same from one day to another, both included, in `timeZone`',
    params: z.object({ from: day, to: day }),
    query: paged,
    data: accountStatementSchema,
  },
  accountStatementCsv: {
    ...read,
    ...fileReply,
    path: '/getAccountstatement/export',
    summary: 'The whole statement of a period, as CSV',
    query: period,
  },
});
