import { MONEY_MODES } from '@pavilion/contract';
import { defineRoutes, fileReply, staffBrandQuery, wholeNumber } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_REPORT_DAYS } from './constants';

const figuresSchema = z.object({
  /** Stakes that were settled and not void. */
  turnover: z.number(),
  /** What players lost, less what they won, plus commission. */
  revenue: z.number(),
  deposits: z.number(),
  withdrawals: z.number(),
  /** Each player with a settled bet counts once, however long the period. */
  activePlayers: z.number(),
});
export type ReportFigures = z.infer<typeof figuresSchema>;

const denomination = { currency: z.string(), moneyMode: z.enum(MONEY_MODES) };

/** The brands that keep their books in one currency and money mode. Nothing is added across these. */
const bookSchema = z.object({
  ...denomination,
  totals: figuresSchema,
  brands: z.array(z.object({ brandId: z.string(), totals: figuresSchema, days: z.array(figuresSchema) })),
  products: z.array(z.object({ product: z.string(), turnover: z.number(), revenue: z.number() })),
});
export type ReportBook = z.infer<typeof bookSchema>;

/** Each brand's `days` follow `days` here. */
const dailyReportSchema = z.object({ days: z.array(z.iso.date()), books: z.array(bookSchema) });
export type DailyReport = z.infer<typeof dailyReportSchema>;

const reconciliationSchema = z.object({
  ...denomination,
  checks: z.array(
    z.object({
      name: z.enum(['revenue', 'deposits', 'withdrawals', 'balances']),
      reported: z.number(),
      ledger: z.number(),
      difference: z.number(),
    }),
  ),
});
export type Reconciliation = z.infer<typeof reconciliationSchema>;

/** Days in UTC, both included. `to` is today unless given, and without `from` the period is `days` (30) long. */
const periodSchema = staffBrandQuery.extend({
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  days: wholeNumber(1, MAX_REPORT_DAYS).optional(),
});
export type ReportPeriod = z.infer<typeof periodSchema>;

const reading = { method: 'GET', access: 'staff', roles: ['finance'] } as const;

export const reportRoutes = defineRoutes({
  dailyReport: {
    ...reading,
    path: '/admin/reports/daily',
    summary: 'Turnover, gross revenue, deposits, withdrawals and active players, by day and brand',
    query: periodSchema,
    data: dailyReportSchema,
  },
  exportDailyReport: {
    ...reading,
    ...fileReply,
    path: '/admin/reports/daily/export',
    summary: 'Export the daily report',
    query: periodSchema,
  },
  reconciliation: {
    ...reading,
    path: '/admin/reports/reconciliation',
    summary: "The report's totals since the first day, each beside the ledger's",
    query: staffBrandQuery,
    data: z.array(reconciliationSchema),
  },
});
