import { combinations } from '../combinations';
import { type Floats, take } from '../stream';
import { fromSeeds } from '../verifier';

export const PLINKO_ROWS = { min: 8, max: 16, initial: 12 } as const;
export const PLINKO_RISKS = ['low', 'medium', 'high'] as const;
type PlinkoRisk = (typeof PLINKO_RISKS)[number];

export interface PlinkoView {
  readonly rows: number;
  readonly risk: PlinkoRisk;
  readonly path: readonly number[];
}

/** Hundredths of the stake by number of rows, from the edge to the middle. */
const HALVES: Record<PlinkoRisk, Record<number, readonly number[]>> = {
  low: {
    8: [500, 200, 130, 80, 70],
    9: [600, 310, 190, 90, 60],
    10: [700, 350, 200, 120, 80, 50],
    11: [800, 420, 250, 150, 90, 60],
    12: [900, 450, 280, 170, 100, 80, 60],
    13: [1000, 580, 360, 200, 130, 90, 60],
    14: [1100, 640, 370, 230, 150, 110, 70, 60],
    15: [1200, 730, 440, 280, 190, 130, 80, 60],
    16: [1300, 820, 470, 310, 220, 140, 100, 70, 60],
  },
  medium: {
    8: [1200, 340, 130, 60, 50],
    9: [1600, 530, 200, 80, 40],
    10: [2200, 730, 230, 110, 60, 40],
    11: [2800, 1030, 380, 150, 70, 40],
    12: [3500, 1250, 450, 200, 90, 60, 40],
    13: [5000, 1800, 710, 290, 130, 60, 40],
    14: [7000, 2400, 880, 360, 160, 90, 50, 40],
    15: [9000, 3500, 1290, 520, 220, 110, 60, 40],
    16: [12000, 4500, 1600, 640, 290, 140, 80, 50, 40],
  },
  high: {
    8: [3000, 490, 100, 40, 20],
    9: [4500, 850, 180, 50, 20],
    10: [7500, 1260, 270, 80, 30, 20],
    11: [12000, 2100, 440, 120, 40, 20],
    12: [18000, 3000, 670, 190, 60, 30, 20],
    13: [28000, 5500, 1100, 290, 90, 30, 20],
    14: [42000, 7500, 1600, 450, 130, 50, 30, 20],
    15: [65000, 12500, 2800, 690, 200, 70, 30, 20],
    16: [100000, 18500, 3500, 1010, 280, 110, 50, 30, 20],
  },
};

/** 1 is a bounce to the right. */
export const plinkoPath = (floats: Floats, rows: number): number[] =>
  take(rows, () => (floats() >= 0.5 ? 1 : 0));

export const plinkoBucket = (path: readonly number[]): number => path.filter(Boolean).length;

/** What each bucket pays, in hundredths of the stake. */
export const plinkoPays = (rows: number, risk: PlinkoRisk): number[] =>
  Array.from({ length: rows + 1 }, (_, bucket) => HALVES[risk][rows]?.[Math.min(bucket, rows - bucket)] ?? 0);

export const plinkoChance = (rows: number, bucket: number): number =>
  Number(combinations(rows, bucket)) / 2 ** rows;

/** In percent. */
export const plinkoReturn = (rows: number, risk: PlinkoRisk): number =>
  plinkoPays(rows, risk).reduce((total, pays, bucket) => total + pays * plinkoChance(rows, bucket), 0);

export const plinkoVerifier = fromSeeds(
  (floats, option) => plinkoBucket(plinkoPath(floats, option('rows'))),
  { rows: PLINKO_ROWS },
);
