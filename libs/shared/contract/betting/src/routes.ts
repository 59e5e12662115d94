import { MAX_PAGE_SIZE } from '@pavilion/contract';
import { MARKET_KINDS } from '@pavilion/contract/matches';
import {
  marketResultSchema,
  marketSchema,
  matchSchema,
  runnerSchema,
} from '@pavilion/contract/matches/schemas';
import { defineRoutes, rowId, wholeNumber } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { instant, marketDataRoutes } from './market-routes';
import { betReceiptSchema, betSideSchema, orderRoutes } from './order-routes';
import { resultRoutes } from './result-routes';
import { staffMarketRoutes } from './staff-routes';

export const betSchema = betReceiptSchema.extend({
  gameId: z.number(),
  sportId: z.number(),
  matchName: z.string(),
  credit: matchSchema.shape.credit,
  marketId: z.number(),
  kind: z.enum(MARKET_KINDS),
  marketName: z.string(),
  marketType: marketSchema.shape.type,
  marketParams: marketSchema.shape.params,
  /** A fancy bet has selection 0, with the role `yes` or `no`. */
  selectionId: z.number(),
  selectionName: z.string(),
  selectionRole: runnerSchema.shape.role,
  type: betSideSchema,
  /** Against the house, 1 + rate ÷ 100. */
  odds: z.number(),
  stake: z.number(),
  isCashOut: z.literal(true).optional(),
  placedAt: z.iso.datetime(),
  settlement: z
    .object({
      settledAt: z.iso.datetime(),
      /** This bet alone, before commission. */
      profit: z.number(),
      deadHeat: z.boolean(),
      result: marketResultSchema.optional(),
      resettled: z.literal(true).optional(),
      /** Commission is charged on all of the player's bets in the market together. */
      market: z.object({ profit: z.number(), commission: z.number(), net: z.number() }),
    })
    .nullable(),
});
export type Bet = z.infer<typeof betSchema>;

export const betsQuerySchema = z.object({
  sportId: rowId.optional(),
  kind: z.enum(MARKET_KINDS).optional(),
  /** Of when a bet was placed. `from` is included and `to` is not. */
  from: instant.optional(),
  to: instant.optional(),
  limit: wholeNumber(1, MAX_PAGE_SIZE).optional(),
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, 'must be a nextCursor from an earlier page')
    .optional(),
  /** `settled` is everything that is over, cancelled and lapsed bets included. `unmatched` is those of `open` with a part that waits. */
  state: z.enum(['open', 'unmatched', 'settled']).optional(),
  gameId: rowId.optional(),
  marketId: rowId.optional(),
});
export type BetsQuery = z.infer<typeof betsQuerySchema>;

export const betsPageSchema = z.object({ items: z.array(betSchema), nextCursor: z.string().nullable() });
export type BetsPage = z.infer<typeof betsPageSchema>;

const outcomes = { win: z.number(), lose: z.number(), unmatchedWin: z.number(), unmatchedLose: z.number() };

/** A player's exact stake in one unsettled market: a `Position` or `FancyPosition` of @pavilion/odds, in whole units. */
const marketPositionSchema = z.object({
  gameId: z.number(),
  marketId: z.number(),
  kind: z.enum(MARKET_KINDS),
  hold: z.number(),
  runners: z.array(z.object({ selectionId: z.number(), ...outcomes })),
  /** All of it was cashed out, and no bet has been matched since. */
  isCashedOut: z.literal(true).optional(),
  /** Of a fancy market, lowest first. */
  lines: z.array(z.object({ line: z.number(), ...outcomes })).optional(),
});
export type MarketPosition = z.infer<typeof marketPositionSchema>;

/** `level` means that there is nothing to hedge, and `no_offers` that too little is on offer. */
const cashOutOfferSchema = z.union([
  z.object({ status: z.enum(['level', 'no_offers']) }),
  z.object({
    status: z.literal('quoted'),
    /** The worst outcome of the market afterwards, before commission. */
    profit: z.number(),
    /** The stakes of its hedges. */
    staked: z.number(),
    /** The position afterwards. */
    runners: marketPositionSchema.shape.runners,
  }),
]);
export type CashOutOffer = z.infer<typeof cashOutOfferSchema>;

const own = { method: 'GET', access: 'player', feature: 'sports-exchange' } as const;

export const bettingRoutes = defineRoutes({
  ...staffMarketRoutes,
  ...marketDataRoutes,
  ...orderRoutes,
  ...resultRoutes,
  bets: {
    ...own,
    path: '/bets',
    summary: "The player's exchange, bookmaker and fancy bets, newest first",
    query: betsQuerySchema,
    data: betsPageSchema,
  },
  positions: {
    ...own,
    path: '/bet/positions',
    summary: "The player's profit or loss on each outcome of their unsettled markets",
    query: z.object({ gameId: rowId.optional() }),
    data: z.array(marketPositionSchema),
  },
  cashOutQuote: {
    ...own,
    path: '/bet/markets/:marketId/cashout',
    summary: "What a cash out would give now, at prices that leave out all of the player's own orders",
    params: z.object({ marketId: rowId }),
    query: z.object({ percent: wholeNumber(1, 100).default(100) }),
    data: cashOutOfferSchema,
  },
  exposure: {
    method: 'POST',
    path: '/bet/exposure/amount',
    summary: 'What open bets hold',
    access: 'player',
    data: z.object({ exposureAmount: z.number() }),
  },
});
