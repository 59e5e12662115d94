import {
  defineRoutes,
  rowId,
  staffBrandQuery,
  staffDaysQuery,
  staffPageOf,
  staffReason,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_GOALS } from './constants';
import { betsQuerySchema, legNamesSchema, sportsbookBetSchema } from './routes';
import { tally } from './shapes';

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
  /** Each soccer match's dearest final score. `liability` is of the bets that it wins. */
  scores: z.array(riskSchema.extend({ eventKey: z.string(), event: z.string(), score: tally })),
  selections: z.array(
    riskSchema.extend({ ...legNamesSchema.shape, marketKey: z.string(), selectionId: z.number() }),
  ),
});
export type SportsbookLiability = z.infer<typeof liabilitySchema>;

const finalScoreSchema = z.object({
  gameId: z.number(),
  name: z.string(),
  startsAt: z.iso.datetime(),
  fromFeed: tally.nullable(),
  /** By staff. It comes before the feed's. */
  entered: tally.nullable(),
  /** No score agrees with the match's results, so some bets cannot be settled. */
  isWaiting: z.boolean(),
});
export type FinalScore = z.infer<typeof finalScoreSchema>;

const goals = z.number().int().min(0).max(MAX_GOALS);

const finalScoreRequestSchema = z.strictObject({
  home: goals,
  away: goals,
  reason: staffReason,
  seen: z.object({ entered: tally.nullable() }).optional(),
});
export type FinalScoreRequest = z.infer<typeof finalScoreRequestSchema>;

const trading = { access: 'staff', roles: ['trader'] } as const;

export const sportsbookStaffRoutes = defineRoutes({
  playerSportsbookBets: {
    method: 'GET',
    path: '/admin/players/:id/sportsbook-bets',
    summary: "A player's sportsbook bets, newest first",
    exports: "a player's sportsbook bets",
    access: 'staff',
    roles: ['finance', 'compliance', 'trader', 'support'],
    params: z.object({ id: rowId }),
    query: betsQuerySchema.extend(staffDaysQuery.shape),
    data: staffPageOf(sportsbookBetSchema),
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
  finalScores: {
    ...trading,
    method: 'GET',
    path: '/admin/sportsbook/scores',
    summary: 'Finished soccer matches with bets that their score settles, the latest listed first',
    exports: 'final scores',
    query: betsQuerySchema.extend({ ...staffDaysQuery.shape, state: z.enum(['waiting', 'all']).optional() }),
    data: staffPageOf(finalScoreSchema),
  },
  countWaitingScores: {
    ...trading,
    method: 'GET',
    path: '/admin/sportsbook/scores/count',
    summary: 'How many matches wait for their final score',
    data: z.object({ count: z.number() }),
  },
  settleFinalScore: {
    ...trading,
    method: 'POST',
    // Brands share matches.
    allBrands: true,
    path: '/admin/sportsbook/scores/:id/settle',
    summary:
      "Give or correct a match's final score, and settle its bets by it, which may leave players in debt",
    params: z.object({ id: rowId }),
    body: finalScoreRequestSchema,
    data: finalScoreSchema,
  },
});
