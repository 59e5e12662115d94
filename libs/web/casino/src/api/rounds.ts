import { type ApiError, type Command, type Outcome, postOnce } from '@pavilion/api-client';
import type { CasinoRound } from '@pavilion/contract/casino';
import { casino } from './client';

/** A bet or a move. None invalidates anything: the history must wait until the result has been shown. */
export type Move<Body> = Command<{ body: Body }, Outcome<CasinoRound> | null>;

export const playRound = postOnce(casino, '/casino/play');
export const makeMove = postOnce(casino, '/casino/act');

const UNCONFIRMED: ApiError = { status: 0, code: 'ROUND_UNCONFIRMED', message: '' };

/** What to tell the player of a bet or move that gave no round. */
export const problemOf = (outcome: Outcome<unknown> | null): ApiError | null =>
  outcome?.step === 'unknown' ? UNCONFIRMED : (outcome?.error ?? null);

export const roundsQuery = casino.get('/casino/rounds', { provides: ['CasinoRounds'] });
/** Asked with a `limit` of 1. A game's open round is always its latest. */
export const latestRoundQuery = casino.get('/casino/rounds', {
  provides: ['CasinoLatestRound'],
  keepUnusedDataFor: 0,
  transform: ({ items }) => items[0] ?? null,
});
export const seedsQuery = casino.get('/casino/seeds', { provides: ['CasinoSeeds'] });
export const rotateSeeds = postOnce(casino, '/casino/seeds/rotate', {
  invalidates: ['CasinoSeeds', 'CasinoRounds'],
});
