import { combinations } from '../combinations';
import { drawFrom, type Floats } from '../stream';
import { fromSeeds } from '../verifier';

export const KENO_NUMBERS = Array.from({ length: 40 }, (_, index) => index + 1);
export const KENO_DRAWN = 10;
export const KENO_PICKS = { min: 1, max: 10 } as const;

export interface KenoView {
  readonly picks: readonly number[];
  /** In the order drawn. */
  readonly drawn: readonly number[];
}

/** Hundredths of the stake, by the number of picks and then of hits. */
const PAYS: Readonly<Record<number, readonly number[]>> = {
  1: [0, 396],
  2: [0, 160, 650],
  3: [0, 100, 260, 1600],
  4: [0, 60, 185, 655, 3000],
  5: [0, 30, 140, 390, 1500, 6000],
  6: [0, 0, 85, 335, 900, 3500, 15_000],
  7: [0, 0, 50, 235, 595, 1800, 7000, 30_000],
  8: [0, 0, 20, 175, 450, 1100, 3500, 14_000, 50_000],
  9: [0, 0, 0, 120, 355, 805, 2200, 8000, 30_000, 80_000],
  10: [0, 0, 0, 75, 280, 560, 1400, 4500, 16_000, 50_000, 100_000],
};

export const kenoDraw = (floats: Floats): number[] => drawFrom(KENO_NUMBERS, KENO_DRAWN, floats);

export const kenoHits = ({ picks, drawn }: KenoView): number =>
  picks.filter((pick) => drawn.includes(pick)).length;

export const kenoPays = (picks: number): readonly number[] => PAYS[picks] ?? [];

export const kenoChance = (picks: number, hits: number): number =>
  Number(combinations(KENO_DRAWN, hits) * combinations(KENO_NUMBERS.length - KENO_DRAWN, picks - hits)) /
  Number(combinations(KENO_NUMBERS.length, picks));

/** In percent. */
export const kenoReturn = (picks: number): number =>
  kenoPays(picks).reduce((total, pays, hits) => total + pays * kenoChance(picks, hits), 0);

export const kenoVerifier = fromSeeds(kenoDraw);
