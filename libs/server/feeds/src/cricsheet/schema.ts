import { MAX_OVERS } from '@pavilion/simulators';
import { z } from 'zod';
import { label, name, numeric } from '../recordings/parse-with';

const MAX_DELIVERIES_PER_OVER = 40;
/** Two innings and nine super overs a side. */
const MAX_INNINGS = 20;

/** Eleven, and substitutes who may bat. */
const MAX_LINE_UP = 16;

/** Only shown, so a match is not refused for it. */
const note = <Data>(schema: z.ZodType<Data>): z.ZodType<Data | null> => schema.nullable().catch(null);

const keyword = name.transform((text) => text.toLowerCase());

const count = (most: number): z.ZodType<number> => numeric(z.number().int().min(0).max(most));

const runs = count(50);
const extra = runs.nullish();

const fielderSchema = z.object({ name: label, substitute: note(z.boolean()) });

const deliverySchema = z.object({
  batter: name,
  non_striker: name,
  bowler: name,
  runs: z
    .object({ batter: runs, extras: runs, total: runs, non_boundary: z.boolean().nullish() })
    .refine(
      ({ batter, extras, total }) => batter + extras === total,
      'batter and extras do not add up to total',
    ),
  extras: z.object({ wides: extra, noballs: extra, byes: extra, legbyes: extra, penalty: extra }).nullish(),
  wickets: z
    .array(
      z.object({ player_out: name, kind: keyword, fielders: note(z.array(fielderSchema).max(MAX_LINE_UP)) }),
    )
    .max(10)
    .nullish(),
  replacements: note(z.object({ match: z.array(z.object({ in: name })) })),
});

const overSchema = z.object({
  over: count(MAX_OVERS),
  deliveries: z.array(deliverySchema).max(MAX_DELIVERIES_PER_OVER),
});

const targetOvers = z
  .number()
  .max(MAX_OVERS)
  .refine((overs) => /^\d+(\.[0-6])?$/.test(String(overs)), 'expected overs and balls, such as 14.2');

const inningsSchema = z.object({
  team: name,
  overs: z.array(overSchema).max(MAX_OVERS).nullish(),
  super_over: z.boolean().nullish(),
  penalty_runs: z.object({ pre: extra, post: extra }).nullish(),
  target: z.object({ runs: count(1000).nullish(), overs: numeric(targetOvers).nullish() }).nullish(),
  miscounted_overs: z.record(z.string(), z.object({ balls: count(MAX_DELIVERIES_PER_OVER) })).nullish(),
});

/** Read first, so that a Test match is skipped as one, not refused for the length of its innings. */
export const formatSchema = z.object({
  info: z.object({ match_type: name, balls_per_over: count(10).nullish(), overs: count(1000).nullish() }),
});

export const cricsheetSchema = z.object({
  info: z.object({
    teams: z.tuple([name, name]).refine(([one, other]) => one !== other, 'the two teams have the same name'),
    match_type: name,
    dates: z.array(z.string()).nullish(),
    gender: keyword.nullish(),
    event: note(z.object({ name })),
    venue: label,
    city: label,
    toss: note(z.object({ winner: name, decision: keyword.pipe(z.enum(['bat', 'field'])) })),
    players: note(
      z.record(name, z.array(name).max(MAX_LINE_UP)).transform((teams) => new Map(Object.entries(teams))),
    ),
    outcome: z.object({
      winner: name.nullish(),
      eliminator: name.nullish(),
      bowl_out: name.nullish(),
      result: keyword.nullish(),
      method: keyword.nullish(),
      by: z.object({ runs: count(1000).nullish(), wickets: count(10).nullish() }).nullish(),
    }),
  }),
  innings: z.array(inningsSchema).max(MAX_INNINGS),
});

export type CricsheetInfo = z.infer<typeof cricsheetSchema>['info'];
export type CricsheetInnings = z.infer<typeof inningsSchema>;
export type CricsheetDelivery = z.infer<typeof deliverySchema>;
