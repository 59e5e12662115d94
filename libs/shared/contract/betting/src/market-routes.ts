import { MAX_SEARCH_LENGTH } from '@pavilion/contract';
import { MARKET_KINDS } from '@pavilion/contract/matches';
import {
  matchSchema,
  matchViewSchema,
  priceLevelSchema,
  runnerPricesSchema,
} from '@pavilion/contract/matches/schemas';
import { defineRoutes, rowId, textLine } from '@pavilion/contract/schemas';
import { z } from 'zod';

export const instant = z.iso.datetime({
  offset: true,
  error: 'must be an ISO time with its zone, such as 2030-06-29T14:30:00Z',
});

const matchesQuerySchema = z.object({
  sportId: rowId.optional(),
  inPlay: z.stringbool().optional(),
  competition: textLine(200).optional(),
  /** Words that must all be in the match's or the competition's name, whatever their case and accents. */
  search: textLine(MAX_SEARCH_LENGTH).optional(),
  view: matchViewSchema.optional(),
});
export type MatchesQuery = z.infer<typeof matchesQuerySchema>;

const competitionSchema = z.object({
  sportId: z.number(),
  /** Null gathers the sport's matches that are in no competition. */
  name: z.string().nullable(),
  matches: z.number(),
  inPlay: z.number(),
});
export type Competition = z.infer<typeof competitionSchema>;

const marketDepthSchema = z.object({
  marketId: z.number(),
  runners: z.array(
    runnerPricesSchema.extend({
      /** The stakes matched at each price, lowest price first. */
      traded: z.array(priceLevelSchema),
      lastPrice: z.number().nullable(),
    }),
  ),
});
export type MarketDepth = z.infer<typeof marketDepthSchema>;

const priceHistorySchema = z.object({
  marketId: z.number(),
  /** Oldest first. `prices` has each runner's odds in the market's order: midway between back and lay, or else the last traded. */
  points: z.array(
    z.object({ at: z.iso.datetime(), prices: z.array(z.number().nullable()), totalMatched: z.number() }),
  ),
});
export type PriceHistory = z.infer<typeof priceHistorySchema>;

/** The limits in force: the tighter of the brand's and the match's. */
const matchSettingsSchema = z.object({
  gameId: z.number(),
  stakes: z.record(z.enum(MARKET_KINDS), z.object({ min: z.number(), max: z.number() })),
  /** The most that one player's holds in all of the match's markets may add up to. */
  maxLiability: z.number().nullable(),
});
export type MatchSettings = z.infer<typeof matchSettingsSchema>;

const common = { method: 'GET', access: 'visitor', feature: 'sports-exchange' } as const;

export const marketDataRoutes = defineRoutes({
  matches: {
    ...common,
    path: '/bet/matches',
    summary: 'Matches with their markets and prices: in play, upcoming, then just finished',
    query: matchesQuerySchema,
    data: z.array(matchSchema),
  },
  match: {
    ...common,
    path: '/bet/matches/:gameId',
    summary: "One match. A feed's fancy markets leave it ten minutes after they close",
    params: z.object({ gameId: rowId }),
    data: matchSchema,
  },
  competitions: {
    ...common,
    path: '/bet/competitions',
    summary: 'The competitions that have unfinished matches',
    data: z.array(competitionSchema),
  },
  marketDepth: {
    ...common,
    path: '/bet/markets/:marketId/depth',
    summary: 'Every price on offer in an exchange market, and what has traded at each',
    params: z.object({ marketId: rowId }),
    data: marketDepthSchema,
  },
  priceHistory: {
    ...common,
    path: '/bet/markets/:marketId/history',
    summary: "How an exchange market's prices have moved",
    params: z.object({ marketId: rowId }),
    data: priceHistorySchema,
  },
  matchSettings: {
    ...common,
    path: '/sports/match/settings',
    summary: 'The stake and liability limits of a match',
    query: z.object({ gameId: rowId }),
    data: matchSettingsSchema,
  },
});
