import type { Amount } from '@pavilion/money';
import { combinations } from '../combinations';
import { payoutOf } from '../payout';
import { drawFrom, type Floats } from '../stream';
import { fromSeeds } from '../verifier';

export interface MinesView {
  readonly mines: number;
  readonly picks: readonly number[];
  /** Only once the round is over. */
  readonly mineTiles?: readonly number[];
}

export const MINES_TILES = 25;
export const MINES_COUNT = { min: 1, max: 24, initial: 3 } as const;

/** In the order drawn. */
export function mineTiles(floats: Floats, mines: number): number[] {
  const tiles = Array.from({ length: MINES_TILES }, (_, tile) => tile);
  return drawFrom(tiles, mines, floats);
}

const fractionOf = (mines: number, picks: number): [bigint, bigint] => [
  99n * combinations(MINES_TILES, picks),
  100n * combinations(MINES_TILES - mines, picks),
];

export const minesPayout = (stake: Amount, mines: number, picks: number): Amount =>
  payoutOf(stake, ...fractionOf(mines, picks));

/** Rounded down, for display: the payout uses the exact fraction. */
export function minesHundredths(mines: number, picks: number): number {
  const [numerator, denominator] = fractionOf(mines, picks);
  return Number((100n * numerator) / denominator);
}

export const minesVerifier = fromSeeds((floats, option) => mineTiles(floats, option('mines')), {
  mines: MINES_COUNT,
});
