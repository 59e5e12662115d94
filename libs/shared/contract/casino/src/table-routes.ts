import { defineRoutes, rowId } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { casinoRoundSchema } from './round-routes';
import { LIVE_TABLE_IDS, SHARED_GAME_IDS } from './tables';

/** Moments are milliseconds since 1970, by the server's clock. */
const sharedRoundSchema = z.object({
  number: z.number(),
  phase: z.enum(['betting', 'running', 'over']),
  openedAt: z.number(),
  /** When betting closes, or did. The spin, deal or flight starts then. */
  closesAt: z.number(),
  /** This and the result are null while bets are open, and in Jet until the crash. */
  endsAt: z.number().nullable(),
  /** A pocket, an Andar Bahar deal, or a crash point in hundredths. */
  result: z.unknown(),
});
export type SharedRound<Result = unknown> = Omit<z.infer<typeof sharedRoundSchema>, 'result'> & {
  result: Result | null;
};

const sharedBetSchema = z.object({
  roundId: z.number(),
  /** Masked. */
  player: z.string(),
  stake: z.number(),
  payout: z.number(),
  /** Jet's multiplier, in hundredths, once cashed out. */
  cashedAt: z.number().nullable(),
});

const sharedStateSchema = z.object({
  now: z.number(),
  round: sharedRoundSchema.nullable(),
  /** Newest first. */
  recent: z.array(z.object({ number: z.number(), result: z.unknown() })),
  players: z.number(),
  staked: z.number(),
  /** All players' chips, by spot. */
  totals: z.record(z.string(), z.number()),
  /** The largest stakes. */
  bets: z.array(sharedBetSchema),
});
export type SharedState<Result = unknown> = Omit<z.infer<typeof sharedStateSchema>, 'round' | 'recent'> & {
  round: SharedRound<Result> | null;
  recent: { number: number; result: Result }[];
};

/** What a game's channel carries: its whole state after a change, and in a flight the time each second. */
export type SharedMessage<Result = unknown> = SharedState<Result> | { now: number };

const hashChainSchema = z.object({
  end: z.string(),
  length: z.number(),
  publishedAt: z.string(),
  /** Null for the chain that comes next. */
  salt: z.string().nullable(),
  saltedAt: z.string().nullable(),
});
export type HashChain = z.infer<typeof hashChainSchema>;

const sharedProofSchema = z.object({
  number: z.number(),
  result: z.unknown(),
  hash: z.string(),
  salt: z.string(),
  /** Hashing `hash` this many times gives `chainEnd`. */
  position: z.number(),
  chainEnd: z.string(),
});

const params = z.object({ gameId: z.enum(SHARED_GAME_IDS) });
const forVisitors = { access: 'visitor', feature: 'casino', params } as const;
const movesMoney = {
  method: 'POST',
  access: 'player',
  feature: 'casino',
  idempotent: true,
  data: casinoRoundSchema,
} as const;

export const casinoTablesRoutes = defineRoutes({
  sharedState: {
    ...forVisitors,
    method: 'GET',
    path: '/casino/shared/:gameId',
    summary: "A shared game's round, recent results and bets",
    data: sharedStateSchema,
  },
  sharedWatch: {
    ...forVisitors,
    method: 'POST',
    path: '/casino/shared/:gameId/watch',
    inPreview: true,
    summary: 'Keep a shared game running for the next half minute',
    data: z.object({ now: z.number() }),
  },
  sharedChains: {
    ...forVisitors,
    method: 'GET',
    path: '/casino/shared/:gameId/chains',
    summary: "A shared game's last 20 hash chains, from the one that comes next",
    data: z.array(hashChainSchema),
  },
  sharedProof: {
    ...forVisitors,
    method: 'GET',
    path: '/casino/shared/:gameId/rounds/:number',
    summary: 'The hash, salt and place in its chain of a shared round that is over',
    params: params.extend({ number: rowId }),
    data: sharedProofSchema,
  },
  tableBet: {
    ...movesMoney,
    path: '/casino/tables/bet',
    summary: "Add chips to the player's bet on a round of a live table",
    guarded: 'stake',
    body: z.strictObject({
      gameId: z.enum(LIVE_TABLE_IDS),
      number: rowId,
      chips: z.record(z.string(), z.number()),
    }),
  },
  jetBet: {
    ...movesMoney,
    path: '/casino/jet/bet',
    summary: 'Bet on a flight of Jet, with or without a preset cash-out',
    guarded: 'stake',
    body: z.strictObject({
      number: rowId,
      stake: z.number('INVALID_STAKE'),
      cashOutAt: z.number('JET_INVALID_PRESET').nullish(),
    }),
  },
  jetCashOut: {
    ...movesMoney,
    path: '/casino/jet/cashout',
    summary: "Cash out of a flight at the multiplier on the server's clock",
    rate: 'protective',
    body: z.strictObject({ number: rowId }),
  },
});
