import { MONEY_MODES } from '@pavilion/contract';
import {
  csvQuery,
  defineRoutes,
  fileReply,
  isoDay,
  rowId,
  staffBrandQuery,
  staffDaysQuery,
  staffPageOf,
  staffPageQuery,
  textLine,
  wholeNumber,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_REPORT_DAYS, PLAYER_ORDERS, REVENUE_GROUPINGS } from './constants';
import { type Figure, FIGURES, REPORT_FIGURES } from './figures';
import { MOVEMENT_GROUPS, type MovementGroup } from './movements';

const figuresOf = <Name extends Figure>(names: readonly Name[]): z.ZodObject<Record<Name, z.ZodNumber>> =>
  z.object(
    Object.fromEntries(names.map((name) => [name, z.number().describe(FIGURES[name].meaning)])) as Record<
      Name,
      z.ZodNumber
    >,
  );

const figuresSchema = figuresOf(REPORT_FIGURES.daily);
export type ReportFigures = z.infer<typeof figuresSchema>;

const denomination = { currency: z.string(), moneyMode: z.enum(MONEY_MODES) };

/** The brands that keep their books in one currency and money mode. Nothing is added across these. */
const bookSchema = z.object({
  ...denomination,
  totals: figuresSchema,
  brands: z.array(
    z.object({
      brandId: z.string(),
      timeZone: z.string(),
      totals: figuresSchema,
      days: z.array(figuresSchema),
    }),
  ),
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

const revenueRowSchema = figuresOf(REPORT_FIGURES.revenue).extend({
  ...denomination,
  id: z.string(),
  name: z.string(),
});
export type RevenueRow = z.infer<typeof revenueRowSchema>;

const playerRowSchema = figuresOf(REPORT_FIGURES.players).extend({
  ...denomination,
  brandId: z.string(),
  playerId: z.number(),
  /** Null for a demo guest who has been removed. */
  username: z.string().nullable(),
});
export type PlayerRevenueRow = z.infer<typeof playerRowSchema>;

const methodRowSchema = figuresOf(REPORT_FIGURES.methods).extend({
  ...denomination,
  brandId: z.string(),
  method: z.string(),
  name: z.string(),
});
export type MethodRow = z.infer<typeof methodRowSchema>;

const balancesSchema = z.object({
  ...denomination,
  /** Null is since the first day. */
  from: z.string().nullable(),
  to: z.string(),
  brands: z.array(z.object({ brandId: z.string(), timeZone: z.string() })),
  /** When it was worked out. A period that has not ended closes at this moment. */
  asOf: z.iso.datetime(),
  isOver: z.boolean(),
  opening: z.number(),
  /** What each kind of ledger entry added to players' cash. With `opening` they add up to `closing`. */
  movements: z.array(
    z.object({
      kind: z.string(),
      amount: z.number(),
      name: z.string(),
      group: z.enum(Object.keys(MOVEMENT_GROUPS) as MovementGroup[]),
    }),
  ),
  closing: z.number(),
});
export type Balances = z.infer<typeof balancesSchema>;

/** Each brand's own days, both included. `to` is today unless given, and without `from` the period is `days` (30) long. */
const periodSchema = staffBrandQuery.extend({
  from: isoDay.optional(),
  to: isoDay.optional(),
  days: wholeNumber(1, MAX_REPORT_DAYS).optional(),
});
export type ReportPeriod = z.infer<typeof periodSchema>;

/** Such as `EUR-real`. It is needed only where one's brands differ in their money, and none is named. */
const book = textLine(20).optional();
const breakdownSchema = periodSchema.extend({ book });

/** Without `from` it starts on the first day, without `to` it ends today, and without `timeZone` each brand has its own. */
const balancesQuerySchema = staffBrandQuery.extend({ ...staffDaysQuery.shape, book });
export type BalancesQuery = z.infer<typeof balancesQuerySchema>;

const reading = { method: 'GET', access: 'staff', roles: ['finance'] } as const;

export const reportRoutes = defineRoutes({
  dailyReport: {
    ...reading,
    path: '/admin/reports/daily',
    summary: 'Revenue, costs, payments and players, by day and brand',
    query: periodSchema,
    data: dailyReportSchema,
  },
  exportDailyReport: {
    ...reading,
    ...fileReply,
    path: '/admin/reports/daily/export',
    summary: 'Export the daily report',
    query: periodSchema.extend(csvQuery.shape),
  },
  revenueReport: {
    ...reading,
    path: '/admin/reports/revenue',
    summary: 'Turnover and gross revenue by product, game or sport, the largest revenue first',
    exports: 'revenue by product, game or sport',
    query: breakdownSchema.extend({ by: z.enum(REVENUE_GROUPINGS).default('product') }),
    data: z.array(revenueRowSchema),
  },
  playersReport: {
    ...reading,
    path: '/admin/reports/players',
    summary: 'Revenue, costs and payments by player',
    exports: 'revenue by player',
    query: breakdownSchema.extend({
      ...staffPageQuery.shape,
      cursor: rowId.optional(),
      order: z.enum(PLAYER_ORDERS).default('lost'),
    }),
    data: staffPageOf(playerRowSchema),
  },
  methodsReport: {
    ...reading,
    path: '/admin/reports/payment-methods',
    summary: 'Deposits and withdrawals by payment method',
    exports: 'payments by method',
    query: breakdownSchema,
    data: z.array(methodRowSchema),
  },
  balancesReport: {
    ...reading,
    path: '/admin/reports/balances',
    summary: "Players' cash: the opening balance, each kind of movement, and the closing balance",
    query: balancesQuerySchema,
    data: balancesSchema,
  },
  exportBalancesReport: {
    ...reading,
    ...fileReply,
    path: '/admin/reports/balances/export',
    summary: 'Export the month-end statement',
    query: balancesQuerySchema.extend(csvQuery.shape),
  },
  reconciliation: {
    ...reading,
    path: '/admin/reports/reconciliation',
    summary: "The report's totals since the first day, each beside the ledger's",
    query: staffBrandQuery,
    data: z.array(reconciliationSchema),
  },
});
