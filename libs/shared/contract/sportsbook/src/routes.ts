import { MAX_PAGE_SIZE } from '@pavilion/contract';
import {
  defineRoutes,
  longRowId,
  rowId,
  staffBrandQuery,
  staffPageOf,
  wholeNumber,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import {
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
  virtualChannelSchema,
} from './shapes';

const EVENT_KEY = '[a-z]{1,10}-[1-9]\\d{0,8}';

const legRequestSchema = z.strictObject({
  marketKey: z.string().regex(new RegExp(`^${EVENT_KEY}:[a-z\\d_]{1,20}$`), 'must be the key of a market'),
  selectionId: z.number().int().min(0).max(Number.MAX_SAFE_INTEGER),
  /** The price that the player saw. */
  odds: z.number().min(1.01).max(1000).multipleOf(0.01),
});

/** Several singles are several bets. They are all taken, or none is. */
const slipRequestSchema = z.strictObject({
  bets: z.array(z.strictObject({ stake: z.number(), legs: z.array(legRequestSchema).min(1) })).min(1),
  accept: z.enum(ODDS_ACCEPTANCES).default('none'),
});
export type SportsbookSlip = z.infer<typeof slipRequestSchema>;

/** What a selection was called when it was bet on. */
const legNamesSchema = z.object({
  event: z.string(),
  /** Such as `cricket` or `arena`. */
  sport: z.string(),
  market: bookMarketNameSchema,
  selection: bookSelectionNameSchema,
});
export type SportsbookLegNames = z.infer<typeof legNamesSchema>;

const legSchema = legNamesSchema.extend({
  marketKey: z.string(),
  selectionId: z.number(),
  odds: z.number(),
  result: z.enum(['won', 'lost', 'void']).nullable(),
  /** More than 1 in a dead heat. */
  winners: z.number(),
});
export type SportsbookLeg = z.infer<typeof legSchema>;

const betSchema = z.object({
  id: z.number(),
  status: z.enum(SPORTSBOOK_BET_STATUSES),
  lapseReason: z.enum(SPORTSBOOK_LAPSE_REASONS).nullable(),
  stake: z.number(),
  /** Of all legs together, after voids and dead heats. */
  odds: z.number(),
  /** Stake included: what it returned, or will return if its undecided legs win. */
  returns: z.number(),
  /** How long it waited, or waits, before it is struck. */
  delayMs: z.number(),
  placedAt: z.iso.datetime(),
  settledAt: z.iso.datetime().nullable(),
  legs: z.array(legSchema),
});
export type SportsbookBet = z.infer<typeof betSchema>;

/** `settled` includes lapsed bets. */
const betsQuerySchema = z.object({
  state: z.enum(['open', 'settled']).optional(),
  limit: wholeNumber(1, MAX_PAGE_SIZE).optional(),
  cursor: longRowId.optional(),
});
export type SportsbookBetsQuery = z.infer<typeof betsQuerySchema>;

const offersSchema = z.object({ events: z.array(bookEventSchema), maxPayout: z.number() });
export type SportsbookOffers = z.infer<typeof offersSchema>;

/** `liability` is what the house loses if every one of those bets wins. */
const riskSchema = z.object({
  currency: z.string(),
  moneyMode: z.string(),
  bets: z.number(),
  staked: z.number(),
  liability: z.number(),
});

const liabilitySchema = z.object({
  limit: z.number(),
  totals: z.array(riskSchema),
  selections: z.array(
    riskSchema.extend({ ...legNamesSchema.shape, marketKey: z.string(), selectionId: z.number() }),
  ),
});
export type SportsbookLiability = z.infer<typeof liabilitySchema>;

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
    summary: 'Place singles or an accumulator. In play they are pending until the bet delay ends',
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
  playerSportsbookBets: {
    method: 'GET',
    path: '/admin/players/:id/sportsbook-bets',
    summary: "A player's sportsbook bets, newest first",
    access: 'staff',
    roles: ['finance', 'compliance', 'trader', 'support'],
    params: z.object({ id: rowId }),
    query: betsQuerySchema,
    data: staffPageOf(betSchema),
  },
  sportsbookLiability: {
    method: 'GET',
    path: '/admin/sportsbook/liability',
    summary: "The house's open sportsbook liability, in all and on the selections that carry most",
    access: 'staff',
    roles: ['finance', 'trader'],
    query: staffBrandQuery,
    data: liabilitySchema,
  },
});
