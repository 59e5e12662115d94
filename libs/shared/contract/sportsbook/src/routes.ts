import { MAX_PAGE_SIZE } from '@pavilion/contract';
import { defineRoutes, longRowId, staffPageOf, wholeNumber } from '@pavilion/contract/schemas';
import { BET_SYSTEMS } from '@pavilion/odds';
import { z } from 'zod';
import {
  CASH_OUT_FAILURES,
  MAX_BUILDER_PARTS,
  MAX_SLIP_BETS,
  MAX_SLIP_SELECTIONS,
  ODDS_ACCEPTANCES,
  SPORTSBOOK_BET_STATUSES,
  SPORTSBOOK_LAPSE_REASONS,
  VIRTUAL_GAMES,
} from './constants';
import {
  bookEventSchema,
  bookMarketNameSchema,
  bookMatchSchema,
  bookSelectionNameSchema,
  tally,
  virtualChannelSchema,
} from './shapes';

const EVENT_KEY = '[a-z]{1,10}-[1-9]\\d{0,8}';

const MARKET_KEY = `${EVENT_KEY}:[a-z\\d_]{1,20}`;
const SELECTION_KEY = `${MARKET_KEY}/\\d{1,15}`;

const selectionRequestSchema = z.strictObject({
  marketKey: z.string().regex(new RegExp(`^${MARKET_KEY}$`), 'must be the key of a market'),
  selectionId: z.number().int().min(0).max(Number.MAX_SAFE_INTEGER),
});

/** A builder is a leg with `parts`, under the `marketKey` and `selectionId` of its quote. */
const legRequestSchema = selectionRequestSchema.extend({
  /** The price that the player saw. */
  odds: z.number().min(1.01).max(1000).multipleOf(0.01),
  parts: z.array(selectionRequestSchema).min(2).max(MAX_BUILDER_PARTS).optional(),
});

const betRequestSchema = z.strictObject({
  /** Of a system, the stake on each of its lines. */
  stake: z.number(),
  /** Left out for a single or an accumulator. */
  system: z.enum(BET_SYSTEMS).optional(),
  legs: z.array(legRequestSchema).min(1),
});

/** Several singles are several bets, each with its own stake. They are all taken, or none is. */
const slipRequestSchema = z.strictObject({
  bets: z.array(betRequestSchema).min(1).max(MAX_SLIP_BETS),
  accept: z.enum(ODDS_ACCEPTANCES).default('none'),
});
export type SportsbookSlip = z.infer<typeof slipRequestSchema>;

/** What a selection was called when it was bet on. */
export const legNamesSchema = z.object({
  event: z.string(),
  /** Such as `cricket` or `arena`. */
  sport: z.string(),
  market: bookMarketNameSchema,
  selection: bookSelectionNameSchema,
});
export type SportsbookLegNames = z.infer<typeof legNamesSchema>;

const partSchema = legNamesSchema
  .pick({ market: true, selection: true })
  .extend({ marketKey: z.string(), selectionId: z.number() });
export type BuilderPart = z.infer<typeof partSchema>;

const pricedLegSchema = legNamesSchema.extend({ ...partSchema.shape, odds: z.number() });

const builderQuoteSchema = pricedLegSchema.extend({
  /** In the order asked. One that `isImplied` by the others adds nothing to the price. */
  parts: z.array(partSchema.extend({ isImplied: z.boolean() })),
  betDelayMs: z.number(),
  /** Some score pushes a part and loses none, which returns the stake. */
  canPush: z.boolean(),
});
export type BuilderQuote = z.infer<typeof builderQuoteSchema>;

const legSchema = pricedLegSchema.extend({
  /** Of a builder. */
  parts: z.array(partSchema).optional(),
  /** Of a simulated event. */
  startsAt: z.iso.datetime().optional(),
  /** How a simulated event ended, or the score that settled a leg. */
  final: z.union([z.object({ score: tally }), z.object({ podium: z.array(z.string()) })]).optional(),
  result: z.enum(['won', 'lost', 'void']).nullable(),
  /** More than 1 in a dead heat. */
  winners: z.number(),
});
export type SportsbookLeg = z.infer<typeof legSchema>;

const betSchema = z.object({
  id: z.number(),
  status: z.enum(SPORTSBOOK_BET_STATUSES),
  lapseReason: z.enum(SPORTSBOOK_LAPSE_REASONS).nullable(),
  system: z.enum(BET_SYSTEMS).nullable(),
  /** How many accumulators share the stake: 1 unless it is a system. */
  lines: z.number(),
  /** All that it cost. */
  stake: z.number(),
  /** Of all legs together, after voids and dead heats. Of a system, the mean of its lines'. */
  odds: z.number(),
  /** Stake and cash outs included: what it returned, or will return if its undecided legs win. */
  returns: z.number(),
  /** How much of the stake was cashed out, and for what. */
  cashedOut: z.object({ stake: z.number(), amount: z.number() }).nullable(),
  /** How long it waited, or waits, before it is struck. */
  delayMs: z.number(),
  placedAt: z.iso.datetime(),
  settledAt: z.iso.datetime().nullable(),
  legs: z.array(legSchema),
});
export type SportsbookBet = z.infer<typeof betSchema>;
export { betSchema as sportsbookBetSchema };

/** `settled` includes lapsed bets. */
export const betsQuerySchema = z.object({
  state: z.enum(['open', 'settled']).optional(),
  limit: wholeNumber(1, MAX_PAGE_SIZE).optional(),
  cursor: longRowId.optional(),
});
export type SportsbookBetsQuery = z.infer<typeof betsQuerySchema>;

const cashOutSchema = z.object({
  cashOutId: z.number(),
  betId: z.number(),
  status: z.enum(['pending', 'done', 'failed']),
  failure: z.enum(CASH_OUT_FAILURES).nullable(),
  /** What was paid, stake included. Until then, the least that may be. */
  amount: z.number(),
  delayMs: z.number(),
});
export type SportsbookCashOut = z.infer<typeof cashOutSchema>;

const cashOutQuoteSchema = z.object({
  betId: z.number(),
  /** For all that is left of the bet, stake included. Null while it is suspended, and 0 if it is worth nothing. */
  amount: z.number().nullable(),
  /** What is left on each line. With `amount`, `cashOutPart` makes a share's figure of it. */
  unitStake: z.number(),
  delayMs: z.number(),
  /** Its latest cash out. */
  last: cashOutSchema.nullable(),
});
export type SportsbookCashOutQuote = z.infer<typeof cashOutQuoteSchema>;

const money = z.number().positive().max(1e12).multipleOf(0.01);

const cashOutRequestSchema = z.strictObject({
  betId: z.number().int().min(1).max(Number.MAX_SAFE_INTEGER),
  /** Of what is left of the bet. */
  percent: z.number().int().min(1).max(100).default(100),
  /** The least that the player accepts for that share. It is paid at its worth of the moment. */
  amount: money,
});
export type SportsbookCashOutRequest = z.infer<typeof cashOutRequestSchema>;

const offersSchema = z.object({ events: z.array(bookEventSchema), maxPayout: z.number() });
export type SportsbookOffers = z.infer<typeof offersSchema>;

const read = { method: 'GET', feature: 'sportsbook' } as const;

export const sportsbookRoutes = defineRoutes({
  sportsbookMatches: {
    ...read,
    path: '/sportsbook/matches',
    summary: 'The matches with fixed odds, each with its first market',
    access: 'visitor',
    data: z.array(bookMatchSchema),
  },
  sportsbookOffers: {
    ...read,
    path: '/sportsbook/offers',
    summary: 'Every market of some matches or simulated events. One that is over is left out',
    access: 'visitor',
    query: z.object({
      events: z
        .string()
        .regex(
          new RegExp(`^${EVENT_KEY}(,${EVENT_KEY}){0,${MAX_SLIP_SELECTIONS - 1}}$`),
          `must be 1 to ${MAX_SLIP_SELECTIONS} event keys, with commas between`,
        ),
    }),
    data: offersSchema,
  },
  sportsbookBuilder: {
    ...read,
    path: '/sportsbook/builder',
    summary: 'The price of several selections from one match, from their joint chance',
    access: 'visitor',
    query: z.object({
      parts: z
        .string()
        .regex(
          new RegExp(`^${SELECTION_KEY}(,${SELECTION_KEY}){1,${MAX_BUILDER_PARTS - 1}}$`),
          `must be 2 to ${MAX_BUILDER_PARTS} of MARKET_KEY/SELECTION_ID, with commas between`,
        ),
    }),
    data: builderQuoteSchema,
  },
  virtualChannel: {
    ...read,
    path: '/sportsbook/virtual/:game',
    summary: "A simulated game's running event as far as it has been played, its schedule and its results",
    access: 'player',
    params: z.object({ game: z.enum(VIRTUAL_GAMES) }),
    data: virtualChannelSchema,
  },
  placeSportsbookBets: {
    method: 'POST',
    path: '/sportsbook/bets',
    summary: 'Place singles, accumulators and system bets. In play they are pending until the bet delay ends',
    access: 'player',
    feature: 'sportsbook',
    guarded: 'stake',
    idempotent: true,
    body: slipRequestSchema,
    data: z.object({ bets: z.array(betSchema) }),
  },
  sportsbookBets: {
    ...read,
    path: '/sportsbook/bets',
    summary: "The player's sportsbook bets, newest first",
    access: 'player',
    query: betsQuerySchema,
    data: staffPageOf(betSchema),
  },
  sportsbookCashOutQuotes: {
    ...read,
    path: '/sportsbook/cashout',
    summary: "What each of the player's open sportsbook bets can be cashed out for",
    access: 'player',
    data: z.object({ quotes: z.array(cashOutQuoteSchema) }),
  },
  cashOutSportsbookBet: {
    method: 'POST',
    path: '/sportsbook/cashout',
    summary: 'Cash out a sportsbook bet, whole or in part. In play it is pending until the bet delay ends',
    access: 'player',
    feature: 'sportsbook',
    idempotent: true,
    body: cashOutRequestSchema,
    data: cashOutSchema,
  },
});
