import { z } from 'zod';
import {
  MARKET_KINDS,
  MARKET_STATUSES,
  MARKET_TYPES,
  MATCH_PHASES,
  MATCH_SOURCES,
  RUNNER_ROLES,
} from './constants';
import { scoreSchema } from './score-shapes';

export const priceLevelSchema = z.object({ price: z.number(), size: z.number() });
export type PriceLevel = z.infer<typeof priceLevelSchema>;

/**
 * What a player can back, and can lay, best first. On the exchange this includes what cross-matching offers.
 * A bookmaker runner has at most one level a side: its `price` is the rate, and its `size` the most that the house takes.
 */
export const runnerPricesSchema = z.object({
  selectionId: z.number(),
  back: z.array(priceLevelSchema),
  lay: z.array(priceLevelSchema),
  /** It was withdrawn, and takes no bets. */
  removed: z.literal(true).optional(),
});
export type RunnerPrices = z.infer<typeof runnerPricesSchema>;

export const runnerSchema = runnerPricesSchema.extend({
  name: z.string(),
  role: z.enum(RUNNER_ROLES).optional(),
});
export type Runner = z.infer<typeof runnerSchema>;

const fancySideSchema = z.object({ line: z.number(), rate: z.number() });

/** Yes wins at or above its line, and No below its own. */
export const fancyQuoteSchema = z.object({ no: fancySideSchema, yes: fancySideSchema });
export type FancyQuote = z.infer<typeof fancyQuoteSchema>;

export const marketResultSchema = z.union([
  z.object({ winners: z.array(z.number()) }),
  z.object({ runs: z.number() }),
  z.object({ void: z.literal(true) }),
]);
export type MarketResult = z.infer<typeof marketResultSchema>;

/** What completes a market's `type`. Innings, sets and wickets count from 1. */
export const marketParamsSchema = z
  .object({
    line: z.number(),
    set: z.number(),
    team: z.string(),
    innings: z.number(),
    overs: z.number(),
    batter: z.string(),
    wicket: z.number(),
  })
  .partial();
export type MarketParams = z.infer<typeof marketParamsSchema>;

/** The parts of a market that every delta carries whole: one that is left out is no longer so. */
const marketStateSchema = z.object({
  marketId: z.number(),
  status: z.enum(MARKET_STATUSES),
  /** Why it is suspended: a ball is running, or the result is unclear and waits for staff. */
  suspendedFor: z.enum(['ball_running', 'result']).optional(),
  /** The number of the last delta that this includes. */
  seq: z.number(),
  /** How long an order placed now waits: 0 before the match is in play. */
  betDelayMs: z.number(),
  totalMatched: z.number(),
  result: marketResultSchema.nullable(),
  /** Of a fancy market that has been quoted and is not closed. */
  quote: fancyQuoteSchema.optional(),
});

export const marketSchema = marketStateSchema.extend({
  kind: z.enum(MARKET_KINDS),
  /** In English. A market with no `type` has only this name. */
  name: z.string(),
  type: z.enum(MARKET_TYPES).optional(),
  params: marketParamsSchema.optional(),
  /** A fancy market has none. */
  runners: z.array(runnerSchema),
});
export type Market = z.infer<typeof marketSchema>;

/** The parts of a match that change as it is played. */
const matchStateSchema = z.object({
  gameId: z.number(),
  /** Rises with every change, so that a late message can be told from a new one. */
  version: z.number(),
  phase: z.enum(MATCH_PHASES),
  inPlay: z.boolean(),
  score: scoreSchema.nullable(),
});
export type MatchState = z.infer<typeof matchStateSchema>;

/** `summary` is for lists: only the first market of each match, and `marketCounts`. The default is `full`. */
export const matchViewSchema = z.enum(['summary', 'full']);
export type MatchView = z.infer<typeof matchViewSchema>;

export const matchSchema = matchStateSchema.extend({
  sportId: z.number(),
  name: z.string(),
  competition: z.string().nullable(),
  startsAt: z.iso.datetime(),
  source: z.enum(MATCH_SOURCES),
  /** Who must be credited wherever this match's data shows. */
  credit: z.string().nullable(),
  markets: z.array(marketSchema),
  /** In the summary view: how many markets of each kind are not closed. */
  marketCounts: z.partialRecord(z.enum(MARKET_KINDS), z.number()).optional(),
});
export type Match = z.infer<typeof matchSchema>;
