import { MARKET_STATUSES, MARKET_TYPES, MATCH_SOURCES, RUNNER_ROLES } from '@pavilion/contract/matches';
import { marketParamsSchema, scoreSchema } from '@pavilion/contract/matches/schemas';
import { z } from 'zod';
import { SCORE_MARKET_TYPES, VIRTUAL_GAMES, VIRTUAL_MARKET_TYPES } from './constants';

/** `name` is English. With a `type`, the browser makes its own from that and the `params`. */
export const bookMarketNameSchema = z.object({
  name: z.string(),
  type: z.enum([...MARKET_TYPES, ...VIRTUAL_MARKET_TYPES, ...SCORE_MARKET_TYPES]).optional(),
  params: marketParamsSchema.optional(),
});
export type BookMarketName = z.infer<typeof bookMarketNameSchema>;

const runnerNameSchema = z.object({ name: z.string(), role: z.enum(RUNNER_ROLES).optional() });

/** A double chance has `either`, its two results, from which the browser makes its own name. */
export const bookSelectionNameSchema = runnerNameSchema.extend({
  either: z.array(runnerNameSchema).optional(),
});
export type BookSelectionName = z.infer<typeof bookSelectionNameSchema>;

/** `odds` is null while the market is not open, and for a selection that is not offered. */
const selectionSchema = bookSelectionNameSchema.extend({
  selectionId: z.number(),
  odds: z.number().nullable(),
});
export type BookSelection = z.infer<typeof selectionSchema>;

const marketSchema = bookMarketNameSchema.extend({
  marketKey: z.string(),
  status: z.enum(MARKET_STATUSES),
  betDelayMs: z.number(),
  selections: z.array(selectionSchema),
});
export type BookMarket = z.infer<typeof marketSchema>;

export const bookEventSchema = z.object({
  eventKey: z.string(),
  name: z.string(),
  startsAt: z.iso.datetime(),
  markets: z.array(marketSchema),
  /** Its selections can be joined in a builder. */
  hasBuilder: z.literal(true).optional(),
});
export type BookEvent = z.infer<typeof bookEventSchema>;

/** As lists show it: `markets` has only the first, and `marketCount` counts them all. */
export const bookMatchSchema = bookEventSchema.extend({
  sportId: z.number(),
  competition: z.string().nullable(),
  inPlay: z.boolean(),
  score: scoreSchema.nullable(),
  source: z.enum(MATCH_SOURCES),
  credit: z.string().nullable(),
  marketCount: z.number(),
});
export type BookMatch = z.infer<typeof bookMatchSchema>;

const side = z.union([z.literal(0), z.literal(1)]);
export const tally = z.tuple([z.number(), z.number()]);
const point = z.object({ x: z.number(), y: z.number() });

/** On a map of 160 by 90. The first team's players come first, and `shots` index them. */
const arenaFrameSchema = z.object({
  game: z.literal('arena'),
  round: z.number(),
  /** Who won each finished round. */
  rounds: z.array(side),
  players: z.array(point.extend({ isOut: z.boolean() })),
  shots: z.array(z.object({ from: z.number(), to: z.number() })),
});
export type ArenaFrame = z.infer<typeof arenaFrameSchema>;

/** On a pitch of 105 by 68, with the home side playing to the right. */
const footballFrameSchema = z.object({
  game: z.literal('football'),
  minute: z.number(),
  ball: point,
  /** Who has, or last had, the ball. */
  side,
  call: z.enum(['kick_off', 'possession', 'attack', 'goal', 'saved', 'wide', 'tackled', 'full_time']),
  goals: z.array(z.object({ minute: z.number(), side })),
});
export type FootballFrame = z.infer<typeof footballFrameSchema>;

/** How many laps each kart has covered. */
const raceFrameSchema = z.object({ game: z.literal('race'), laps: z.array(z.number()) });
export type RaceFrame = z.infer<typeof raceFrameSchema>;

const frameSchema = z.discriminatedUnion('game', [arenaFrameSchema, footballFrameSchema, raceFrameSchema]);
export type VirtualFrame = z.infer<typeof frameSchema>;

/** A score, or the entrants' indexes in finishing order. */
const resultSchema = z.union([z.object({ score: tally }), z.object({ order: z.array(z.number()) })]);
export type VirtualResult = z.infer<typeof resultSchema>;

const virtualHeadSchema = bookEventSchema.omit({ markets: true, hasBuilder: true }).extend({
  game: z.enum(VIRTUAL_GAMES),
  entrants: z.array(z.string()),
});
export type VirtualHead = z.infer<typeof virtualHeadSchema>;

export const virtualChannelSchema = z.object({
  /** The server's time, for countdowns. */
  now: z.iso.datetime(),
  /** The event that started last. It has no end time, since the length of a match would tell of its score. */
  current: virtualHeadSchema.extend({
    /** The last few that have been played, oldest first. */
    frames: z.array(frameSchema),
    /** The number of the first of them, from 0. */
    firstFrame: z.number(),
    result: resultSchema.nullable(),
  }),
  upcoming: z.array(virtualHeadSchema.extend(bookEventSchema.shape)),
  /** Newest first. */
  results: z.array(virtualHeadSchema.extend({ result: resultSchema })),
});
export type VirtualChannel = z.infer<typeof virtualChannelSchema>;
