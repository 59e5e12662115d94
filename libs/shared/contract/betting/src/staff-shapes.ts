import { MAX_SEARCH_LENGTH } from '@pavilion/contract';
import { MARKET_KINDS } from '@pavilion/contract/matches';
import { marketSchema, matchSchema } from '@pavilion/contract/matches/schemas';
import { rowId, staffListQuery, textLine } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_LIMIT } from './constants';

const limit = z.number().min(0).max(MAX_LIMIT).optional();

/** A match's own limits, in whole units of each currency. What is left out has no limit but the brand's or the server's. */
export const matchLimitsSchema = z.strictObject({
  stakes: z.partialRecord(z.enum(MARKET_KINDS), z.strictObject({ min: limit, max: limit })).optional(),
  /** For one player, over all of the match's markets. */
  maxLiability: limit,
  /** For the house, in each market and pool. */
  houseLiabilityCap: limit,
});
export type MatchLimits = z.infer<typeof matchLimitsSchema>;

export const staffMatchesQuerySchema = staffListQuery.extend({
  /** `waiting` has a result that waits for staff. */
  state: z.enum(['unfinished', 'in_play', 'upcoming', 'finished', 'waiting']).optional(),
  sportId: rowId.optional(),
  search: textLine(MAX_SEARCH_LENGTH).optional(),
});
export type StaffMatchesQuery = z.infer<typeof staffMatchesQuerySchema>;

export const staffMatchRowSchema = matchSchema
  .pick({
    gameId: true,
    sportId: true,
    name: true,
    competition: true,
    startsAt: true,
    phase: true,
    source: true,
  })
  .extend({ undecided: z.number(), waiting: z.number(), suspendedByStaff: z.number() });
export type StaffMatchRow = z.infer<typeof staffMatchRowSchema>;

/** Guests have books of their own. */
const book = {
  currency: z.string(),
  moneyMode: z.enum(['play', 'real']),
  isForGuests: z.literal(true).optional(),
};

/** The house's matched bets in one market and pool. */
const houseBookSchema = z.object({
  ...book,
  players: z.number(),
  matched: z.number(),
  /** The house's profit for each winner, or each range of runs. */
  outcomes: z.array(z.object({ name: z.string(), profit: z.number() })),
  liability: z.number(),
  cap: z.number(),
  result: z.number().nullable(),
});
export type HouseBook = z.infer<typeof houseBookSchema>;

const staffMarketSchema = marketSchema.extend({
  suspendedByStaff: z.boolean(),
  suspendedByFeed: z.boolean(),
  /** Why its result waits for staff. */
  review: z.string().nullable(),
  revision: z.number(),
  isPaid: z.boolean(),
  /** A bookmaker market's quote, in the order of its runners. */
  rates: z.array(z.object({ back: z.number().nullable(), lay: z.number().nullable() })).nullable(),
  books: z.array(houseBookSchema),
});
export type StaffMarket = z.infer<typeof staffMarketSchema>;

export const staffMatchSchema = matchSchema.omit({ marketCounts: true }).extend({
  /** The whole match is, so new markets start suspended too. */
  suspendedByStaff: z.boolean(),
  limits: matchLimitsSchema,
  usualHouseLiabilityCap: z.number(),
  markets: z.array(staffMarketSchema),
});
export type StaffMatch = z.infer<typeof staffMatchSchema>;

export const houseLiabilitySchema = z.object({
  totals: z.array(z.object({ ...book, markets: z.number(), liability: z.number() })),
  /** The largest first. */
  markets: z.array(
    houseBookSchema.extend({
      gameId: z.number(),
      matchName: z.string(),
      marketId: z.number(),
      marketName: z.string(),
      kind: z.enum(MARKET_KINDS),
    }),
  ),
});
export type HouseLiability = z.infer<typeof houseLiabilitySchema>;
