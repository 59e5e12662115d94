import { MAX_PAGE_SIZE } from '@pavilion/contract';
import { betSchema, betsQuerySchema } from '@pavilion/contract/betting/schemas';
import { defineRoutes, fileReply, timeZoneName, wholeNumber } from '@pavilion/contract/schemas';
import { sportsbookBetSchema } from '@pavilion/contract/sportsbook/schemas';
import { z } from 'zod';
import { BET_KINDS } from './constants';

/**
 * `from` is included and `to` is not. They apply to when a bet was placed, and to when a profit was settled.
 * A multiple belongs to the sport, and to the match, of each of its legs.
 */
const profitQuerySchema = betsQuerySchema
  .pick({ sportId: true, from: true, to: true })
  .extend({ kind: z.enum(BET_KINDS).optional() });
export type ProfitQuery = z.infer<typeof profitQuerySchema>;

const historyFilterSchema = profitQuerySchema.extend({
  /** `settled` is everything that is over, cancelled and lapsed bets included. */
  state: z.enum(['open', 'settled']).optional(),
  gameId: betsQuerySchema.shape.gameId,
});
export type HistoryFilter = z.infer<typeof historyFilterSchema>;

const historyQuerySchema = historyFilterSchema.extend({
  limit: wholeNumber(1, MAX_PAGE_SIZE).default(25),
  cursor: z
    .string()
    .regex(/^\d{1,15}-\d{1,15}$/, 'must be a nextCursor from an earlier page')
    .optional(),
});
export type HistoryQuery = z.infer<typeof historyQuerySchema>;

const historyItemSchema = z.discriminatedUnion('product', [
  z.object({ product: z.literal('exchange'), bet: betSchema }),
  z.object({ product: z.literal('sportsbook'), bet: sportsbookBetSchema }),
]);
export type HistoryItem = z.infer<typeof historyItemSchema>;

/** `markets` counts results: a player's bets in one market are one, and so is a sportsbook bet. */
const profitAndLossSchema = z.object({
  /** Oldest first: one for each result, or for each run or day of them when there are many. After commission. */
  points: z.array(
    z.object({ at: z.iso.datetime(), net: z.number(), cumulative: z.number(), markets: z.number() }),
  ),
  total: z.object({
    markets: z.number(),
    staked: z.number(),
    profit: z.number(),
    commission: z.number(),
    net: z.number(),
  }),
});
export type ProfitAndLoss = z.infer<typeof profitAndLossSchema>;

const own = { method: 'GET', access: 'player' } as const;

export const betHistoryRoutes = defineRoutes({
  betHistory: {
    ...own,
    path: '/bet/history',
    summary: "The player's exchange, bookmaker, fancy and sportsbook bets in one list, newest first",
    query: historyQuerySchema,
    data: z.object({ items: z.array(historyItemSchema), nextCursor: z.string().nullable() }),
  },
  betHistoryCsv: {
    ...own,
    ...fileReply,
    path: '/bet/history/export',
    summary: 'Every bet of that list that the filter matches, as CSV',
    query: historyFilterSchema.extend({
      timeZone: timeZoneName.default('UTC'),
      /** With `comma`, semicolons stand between the cells. */
      decimal: z.enum(['point', 'comma']).default('point'),
    }),
  },
  profitAndLoss: {
    ...own,
    path: '/bet/profit',
    summary: "The player's settled profit and loss over time, from every sports product",
    query: profitQuerySchema,
    data: profitAndLossSchema,
  },
});
