import { intBelow } from '../stream';
import { fromSeeds } from '../verifier';

export interface LimboView {
  readonly target: number;
  readonly result: number;
}

/** In hundredths. Above this target the 24 bits of a draw would take the return visibly under 99%. */
export const LIMBO_TARGET = { min: 101, max: 1_000_000 } as const;
export const LIMBO_DRAWS = 2 ** 24;

/** In hundredths. */
export const limboResult = (float: number): number =>
  Math.max(100, Number((99n * BigInt(LIMBO_DRAWS)) / BigInt(intBelow(LIMBO_DRAWS, float) + 1)));

/** How many of the draws reach a target. */
export const limboWinningDraws = (target: number): number => Math.floor((99 * LIMBO_DRAWS) / target);

export const limboVerifier = fromSeeds((floats) => limboResult(floats()) / 100);
