import { defineRoutes, longRowId, textLine, wholeNumber } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_CLIENT_SEED_LENGTH } from './constants';

export const casinoGameId = z.string().regex(/^[\w.:-]{1,120}$/, 'must be the id of a game');

const roundProofSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('seeds'),
    serverSeedHash: z.string(),
    /** Null until the player rotates it. */
    serverSeed: z.string().nullable(),
    clientSeed: z.string(),
    nonce: z.number(),
  }),
  z.object({ kind: z.literal('chain'), hash: z.string(), salt: z.string() }),
  /** Its secret was sealed under a key that is lost, so it can never be verified. */
  z.object({ kind: z.literal('lost') }),
]);
export type RoundProof = z.infer<typeof roundProofSchema>;

export const casinoRoundSchema = z.object({
  roundId: z.number(),
  gameId: z.string(),
  status: z.enum(['open', 'settled', 'refunded']),
  /** Counts the moves made. A move names the step that the player saw, so that it acts once. */
  step: z.number(),
  stake: z.number(),
  /** With the stake in it. Zero while open. */
  payout: z.number(),
  /** What the player may know of the round. Its shape is the game's own. */
  view: z.unknown(),
  /** Null for a shared round until it is over. */
  proof: roundProofSchema.nullable(),
  openedAt: z.string(),
});
export type CasinoRound<View = unknown> = Omit<z.infer<typeof casinoRoundSchema>, 'view'> & { view: View };

const seedPairSchema = z.object({
  serverSeedHash: z.string(),
  clientSeed: z.string(),
  /** The nonce of the next round, which is also the number of rounds played. */
  nonce: z.number(),
  /** Published before the next client seed is chosen, so that the server cannot pick a seed to suit it. */
  nextServerSeedHash: z.string(),
  previous: z
    .object({
      serverSeed: z.string(),
      serverSeedHash: z.string(),
      clientSeed: z.string(),
      rounds: z.number(),
    })
    .nullable(),
});
export type SeedPair = z.infer<typeof seedPairSchema>;

const gameInput = z.record(z.string(), z.unknown());
const forPlayers = { access: 'player', feature: 'casino' } as const;

export const casinoRoundRoutes = defineRoutes({
  casinoPlay: {
    ...forPlayers,
    method: 'POST',
    path: '/casino/play',
    summary: 'Stake on a new round of one of our own games',
    guarded: 'stake',
    idempotent: true,
    body: z.strictObject({ gameId: casinoGameId, stake: z.number(), choice: gameInput.default({}) }),
    data: casinoRoundSchema,
  },
  casinoAct: {
    ...forPlayers,
    method: 'POST',
    path: '/casino/act',
    summary: 'Make a move in an open round',
    idempotent: true,
    body: z.strictObject({ roundId: longRowId, step: wholeNumber(0, 1000), action: gameInput }),
    data: casinoRoundSchema,
  },
  casinoRounds: {
    ...forPlayers,
    method: 'GET',
    path: '/casino/rounds',
    summary: "The player's rounds, newest first",
    query: z.object({
      gameId: casinoGameId.optional(),
      state: z.enum(['open', 'finished']).optional(),
      limit: wholeNumber(1, 100).default(10),
      cursor: longRowId.optional(),
    }),
    data: z.object({ items: z.array(casinoRoundSchema), nextCursor: z.string().nullable() }),
  },
  casinoRound: {
    ...forPlayers,
    method: 'GET',
    path: '/casino/rounds/:roundId',
    summary: "One of the player's rounds",
    params: z.object({ roundId: longRowId }),
    data: casinoRoundSchema,
  },
  casinoSeeds: {
    ...forPlayers,
    method: 'GET',
    path: '/casino/seeds',
    summary: 'The seed pair in use, and the one before it',
    data: seedPairSchema,
  },
  casinoRotateSeeds: {
    ...forPlayers,
    method: 'POST',
    path: '/casino/seeds/rotate',
    summary: 'Reveal the server seed and start a new pair, with a new client seed if one is given',
    idempotent: true,
    body: z.strictObject({
      clientSeed: textLine(MAX_CLIENT_SEED_LENGTH).optional(),
      /** The hash that the player saw before choosing the client seed. */
      nextServerSeedHash: z.string().max(64).optional(),
    }),
    data: seedPairSchema,
  },
});
