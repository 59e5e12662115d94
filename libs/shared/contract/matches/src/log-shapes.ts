import { z } from 'zod';
import { DISMISSAL_KINDS } from './constants';
import { sideSchema, tallySchema } from './score-shapes';

/** The first side's chance of winning just afterwards, by the model that priced the match. */
const chance = z.number().optional();

const extrasSchema = z.object({
  wides: z.number(),
  noBalls: z.number(),
  byes: z.number(),
  legByes: z.number(),
  penalty: z.number(),
});
export type Extras = z.infer<typeof extrasSchema>;

const dismissalSchema = z.object({
  batter: z.string(),
  kind: z.enum(DISMISSAL_KINDS),
  fielders: z.array(z.object({ name: z.string(), isSubstitute: z.literal(true).optional() })).optional(),
});
export type Dismissal = z.infer<typeof dismissalSchema>;

const ballEntrySchema = z.object({
  kind: z.literal('ball'),
  batter: z.string(),
  nonStriker: z.string(),
  bowler: z.string(),
  batterRuns: z.number(),
  /** Off the bat and in extras. */
  runs: z.number(),
  extras: extrasSchema.partial().optional(),
  /** A four or a six that did not cross the rope. */
  isAllRun: z.literal(true).optional(),
  dismissals: z.array(dismissalSchema).optional(),
  /** Umpires miscount, so the sixth legal ball does not always end the over. */
  endsOver: z.literal(true).optional(),
  chance,
});

const soccerEntrySchema = z.object({
  kind: z.literal('soccer'),
  /** `clock` only carries the chances. */
  event: z.enum([
    'kick_off',
    'half_time',
    'second_half',
    'full_time',
    'goal',
    'penalty',
    'penalty_goal',
    'penalty_missed',
    'red_card',
    'shot',
    'corner',
    'clock',
  ]),
  minute: z.number(),
  added: z.number(),
  side: sideSchema.optional(),
  player: z.string().optional(),
  goals: tallySchema,
  /** Of a home win, a draw and an away win. */
  chances: z.tuple([z.number(), z.number(), z.number()]).optional(),
});

const pointEntrySchema = z.object({
  kind: z.literal('point'),
  /** From 1. */
  set: z.number(),
  /** In its set, before its game. */
  games: tallySchema,
  server: sideSchema,
  winner: sideSchema,
  endsGame: z.literal(true).optional(),
  /** What the point was played for. */
  pressure: z.enum(['break_point', 'set_point', 'match_point']).optional(),
  chance,
});

/** One thing that has happened in a match, or become known of it. A log only ever grows. */
export const logEntrySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('venue'), name: z.string() }),
  z.object({ kind: z.literal('line_up'), team: z.string(), players: z.array(z.string()) }),
  z.object({ kind: z.literal('toss'), winner: z.string(), decision: z.enum(['bat', 'field']) }),
  z.object({
    kind: z.literal('innings'),
    team: z.string(),
    superOver: z.boolean(),
    ballsPerOver: z.number(),
    target: z.number().optional(),
    /** Awarded before the first ball. */
    penaltyRuns: z.number(),
    chance,
  }),
  ballEntrySchema,
  /** Its penalty runs were awarded after the last ball. */
  z.object({ kind: z.literal('innings_end'), penaltyRuns: z.number() }),
  soccerEntrySchema,
  pointEntrySchema,
]);
export type LogEntry = z.infer<typeof logEntrySchema>;
export type LogEntryOf<Kind extends LogEntry['kind']> = Extract<LogEntry, { kind: Kind }>;

const tally = { name: z.string(), runs: z.number(), balls: z.number() };

const batterLineSchema = z.object({
  ...tally,
  fours: z.number(),
  sixes: z.number(),
  /** Null while not out. The bowler is named only where the wicket is theirs. */
  dismissal: dismissalSchema.omit({ batter: true }).extend({ bowler: z.string().optional() }).nullable(),
});
export type BatterLine = z.infer<typeof batterLineSchema>;

const bowlerLineSchema = z.object({
  ...tally,
  /** As "3.2". A whole over counts as one, however many balls the umpire allowed. */
  overs: z.string(),
  maidens: z.number(),
  wickets: z.number(),
  /** In runs. */
  wides: z.number(),
  noBalls: z.number(),
});
export type BowlerLine = z.infer<typeof bowlerLineSchema>;

const partnershipSchema = z.object({
  /** The wicket that it was for, from 1. A retirement makes two for one wicket. */
  wicket: z.number(),
  runs: z.number(),
  balls: z.number(),
  batters: z.array(z.object(tally)),
  isUnbroken: z.boolean(),
});
export type Partnership = z.infer<typeof partnershipSchema>;

const inningsCardSchema = z.object({
  team: z.string(),
  superOver: z.boolean(),
  runs: z.number(),
  wickets: z.number(),
  legalBalls: z.number(),
  overs: z.string(),
  /** In the order in which they came in. */
  batters: z.array(batterLineSchema),
  bowlers: z.array(bowlerLineSchema),
  extras: extrasSchema.extend({ total: z.number() }),
  fallOfWickets: z.array(
    z.object({ wicket: z.number(), runs: z.number(), batter: z.string(), overs: z.string() }),
  ),
  partnerships: z.array(partnershipSchema),
});
export type InningsCard = z.infer<typeof inningsCardSchema>;

export const scorecardSchema = z.object({ innings: z.array(inningsCardSchema) });
export type Scorecard = z.infer<typeof scorecardSchema>;
