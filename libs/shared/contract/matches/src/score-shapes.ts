import { z } from 'zod';
import type { Sport } from './sports';

const inningsScoreSchema = z.object({
  team: z.string(),
  runs: z.number(),
  wickets: z.number(),
  legalBalls: z.number(),
  /** Completed overs and balls of the current one, as "14.2". A miscounted over keeps it from being legalBalls ÷ 6. */
  overs: z.string(),
  superOver: z.boolean(),
});
export type InningsScore = z.infer<typeof inningsScoreSchema>;

const ballSummarySchema = z.object({
  /** Everything that the ball added to the total. */
  runs: z.number(),
  extra: z.enum(['wide', 'no_ball', 'bye', 'leg_bye', 'penalty']).optional(),
  wickets: z.number(),
});
export type BallSummary = z.infer<typeof ballSummarySchema>;

const cricketResultSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('win'),
    winner: z.string(),
    byRuns: z.number().optional(),
    byWickets: z.number().optional(),
    method: z.enum(['dls', 'super_over', 'awarded']).optional(),
  }),
  z.object({ kind: z.literal('tie') }),
  z.object({ kind: z.literal('void') }),
]);
export type CricketResult = z.infer<typeof cricketResultSchema>;

export const cricketScoreSchema = z.object({
  sport: z.literal('cricket'),
  state: z.enum(['playing', 'innings_break', 'finished']),
  oversPerSide: z.number(),
  /** Six unless given. The Hundred's sets of five are scored as overs. */
  ballsPerOver: z.number().optional(),
  /** The last one is batting, or has just batted. */
  innings: z.array(inningsScoreSchema),
  chase: z.object({ target: z.number(), runsNeeded: z.number(), ballsLeft: z.number() }).nullable(),
  thisOver: z.array(ballSummarySchema),
  batters: z.array(
    z.object({ name: z.string(), runs: z.number(), balls: z.number(), onStrike: z.boolean() }),
  ),
  bowler: z.string().nullable(),
  /** The bowler is running in, and the next score will hold the ball. */
  isBallRunning: z.literal(true).optional(),
  result: cricketResultSchema.nullable(),
});
export type CricketScore = z.infer<typeof cricketScoreSchema>;

/** An index into a pair: the home side or first player is 0. */
export const sideSchema = z.union([z.literal(0), z.literal(1)]);
const namesSchema = z.tuple([z.string(), z.string()]);
export const tallySchema = z.tuple([z.number(), z.number()]);

/** 45+2 is minute 45 with 2 added. */
const soccerClockSchema = z.object({ minute: z.number(), added: z.number() });

const soccerIncidentSchema = soccerClockSchema.extend({
  kind: z.enum(['goal', 'penalty_goal', 'penalty_missed', 'red_card']),
  side: sideSchema,
  player: z.string(),
});
export type SoccerIncident = z.infer<typeof soccerIncidentSchema>;

const soccerScoreSchema = z.object({
  sport: z.literal('soccer'),
  state: z.enum(['first_half', 'half_time', 'second_half', 'finished']),
  teams: namesSchema,
  /** Null at full time. */
  clock: soccerClockSchema.nullable(),
  goals: tallySchema,
  redCards: tallySchema,
  /** Null from a feed that gives only the goals. */
  stats: z.object({ shotsOnTarget: tallySchema, corners: tallySchema }).nullable(),
  incidents: z.array(soccerIncidentSchema),
  /** What has just suspended the markets. */
  alert: z
    .object({ kind: z.enum(['goal', 'penalty', 'penalty_missed', 'red_card']), side: sideSchema })
    .nullable(),
});
export type SoccerScore = z.infer<typeof soccerScoreSchema>;

const tennisScoreSchema = z.object({
  sport: z.literal('tennis'),
  players: namesSchema,
  /** The last is being played, or ended the match. */
  sets: z.array(z.object({ games: tallySchema, tiebreak: tallySchema.optional() })),
  /** Points won in this game or tiebreak: 2 and 1 is 30-15. */
  points: tallySchema,
  server: sideSchema,
  lastPoint: sideSchema.nullable(),
  /** What the next point would win, and for whom. */
  pressure: z
    .object({ kind: z.enum(['break_point', 'set_point', 'match_point']), side: sideSchema })
    .nullable(),
  result: z.object({ winner: sideSchema, retired: z.boolean() }).nullable(),
});
export type TennisScore = z.infer<typeof tennisScoreSchema>;

const SCORES = {
  cricket: cricketScoreSchema,
  soccer: soccerScoreSchema,
  tennis: tennisScoreSchema,
} satisfies { [Name in Sport]: z.ZodType<{ sport: Name }> };
type ScoreSchema = (typeof SCORES)[Sport];

export const scoreSchema = z.discriminatedUnion(
  'sport',
  Object.values(SCORES) as [ScoreSchema, ...ScoreSchema[]],
);
export type Score = z.infer<typeof scoreSchema>;
export type ScoreOf<Name extends Sport> = Extract<Score, { sport: Name }>;
