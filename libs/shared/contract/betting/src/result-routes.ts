import { MAX_PAGE_SIZE, MAX_SEARCH_LENGTH } from '@pavilion/contract';
import {
  logEntrySchema,
  marketResultSchema,
  marketSchema,
  matchSchema,
  runnerSchema,
  scorecardSchema,
} from '@pavilion/contract/matches/schemas';
import { defineRoutes, rowId, textLine, wholeNumber } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { instant } from './market-routes';

const dayOrInstant = z.union([z.iso.date(), instant], {
  error: 'must be a day, such as 2030-06-29, or an ISO time with its zone, such as 2030-06-29T14:30:00Z',
});

/** `from` and `to` apply to when a match finished. A day, in UTC, is included whole; a time in `to` is not. */
const resultsQuerySchema = z.object({
  /** Words that must all be in the match's or the competition's name, whatever their case and accents. */
  search: textLine(MAX_SEARCH_LENGTH).optional(),
  sportId: rowId.optional(),
  from: dayOrInstant.optional(),
  to: dayOrInstant.optional(),
  limit: wholeNumber(1, MAX_PAGE_SIZE).optional(),
  cursor: z
    .string()
    .regex(/^\d{1,15}$/, 'must be a nextCursor from an earlier page')
    .optional(),
});
export type ResultsQuery = z.infer<typeof resultsQuerySchema>;

const marketOutcomeSchema = marketSchema
  .pick({ marketId: true, kind: true, name: true, type: true, params: true })
  .extend({
    runners: z.array(runnerSchema.omit({ back: true, lay: true })),
    /** Null until it is decided. */
    result: marketResultSchema.nullable(),
    closedAt: z.iso.datetime().nullable(),
    resettled: z.literal(true).optional(),
    /** The last resettlement: when it was, and the result that it replaced. */
    correction: z.object({ at: z.iso.datetime(), was: marketResultSchema }).optional(),
  });
export type MarketOutcome = z.infer<typeof marketOutcomeSchema>;

const matchResultSchema = matchSchema
  .pick({ gameId: true, sportId: true, name: true, competition: true, startsAt: true })
  .extend({
    ...matchSchema.pick({ source: true, credit: true, score: true }).shape,
    finishedAt: z.iso.datetime(),
    /** The market that lists show. */
    market: marketOutcomeSchema,
  });
export type MatchResult = z.infer<typeof matchResultSchema>;

const pastMatchSchema = z.object({
  gameId: z.number(),
  name: z.string(),
  /** When it finished, or for a recording the day on which it was played. */
  playedAt: z.iso.datetime(),
  /** Null for a draw or a tie. */
  winner: z.string().nullable(),
  score: matchSchema.shape.score,
});
export type PastMatch = z.infer<typeof pastMatchSchema>;

/** Newest first, from the matches that this installation has seen. A match that is not between two sides has none. */
const matchFormSchema = z.object({
  sides: z.array(z.object({ name: z.string(), matches: z.array(pastMatchSchema) })),
  meetings: z.array(pastMatchSchema),
});
export type MatchForm = z.infer<typeof matchFormSchema>;

const common = { method: 'GET', access: 'visitor', feature: 'sports-exchange' } as const;
const params = z.object({ gameId: rowId });

export const resultRoutes = defineRoutes({
  scorecard: {
    ...common,
    path: '/bet/matches/:gameId/scorecard',
    summary: "A cricket match's scorecard so far. It has no innings unless the feed is ball by ball",
    params,
    data: scorecardSchema,
  },
  matchLog: {
    ...common,
    path: '/bet/matches/:gameId/log',
    summary: 'What has happened in a match, oldest first, after the first `skip` entries',
    params,
    query: z.object({ skip: wholeNumber(0, 1_000_000).default(0) }),
    data: z.array(logEntrySchema),
  },
  matchForm: {
    ...common,
    path: '/bet/matches/:gameId/form',
    summary: "The two sides' recent results and earlier meetings",
    params,
    data: matchFormSchema,
  },
  results: {
    ...common,
    path: '/bet/results',
    summary: 'Finished matches, newest first',
    query: resultsQuerySchema,
    data: z.object({ items: z.array(matchResultSchema), nextCursor: z.string().nullable() }),
  },
  marketOutcomes: {
    ...common,
    path: '/bet/results/:gameId',
    summary: 'Every market that a match has had, with its result so far',
    params,
    data: z.object({ markets: z.array(marketOutcomeSchema) }),
  },
});
