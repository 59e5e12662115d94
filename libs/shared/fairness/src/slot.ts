import { type Floats, intBelow } from './stream';
import { fromSeeds, type Verifier } from './verifier';

export const SLOT_ROWS = 3;
const LEAST_RUN = 3;

/** The symbols in view: five reels, each from top to bottom. */
export type Grid = readonly (readonly string[])[];

export interface SlotView {
  readonly spins: readonly (readonly number[])[];
}

export interface SlotWin {
  readonly symbol: string;
  /** The rows that take part on each reel, from the first. */
  readonly rows: readonly (readonly number[])[];
  /** In hundredths of the stake. */
  readonly pays: number;
}

export interface Reels {
  /** Each strip is a loop. */
  readonly reels: readonly (readonly string[])[];
  /** What three, four and five of a symbol pay, in hundredths of the stake. */
  readonly pays: Readonly<Record<string, readonly [number, number, number]>>;
}

export interface Slot extends Reels {
  /** The stops of the paid spin, and then of any free ones. */
  play(floats: Floats): { spins: number[][]; pays: number };
  winsOn(grid: Grid, isFree: boolean): SlotWin[];
  /** Exact, as a fraction of the stake. */
  returnOf(reels: Reels['reels']): [numerator: bigint, denominator: bigint];
}

/** A strip is written with one letter for each symbol. */
export const stripsOf = (symbols: Readonly<Record<string, string>>, strips: readonly string[]): string[][] =>
  strips.map((strip) => [...strip].map((letter) => symbols[letter] ?? letter));

/** One float a reel. A stop is the strip's position in the top row. */
export const drawStops = (reels: Reels['reels'], floats: Floats): number[] =>
  reels.map((strip) => intBelow(strip.length, floats()));

export const windowAt = (strip: readonly string[], stop: number): string[] =>
  [0, 1, 2].map((row) => strip[(stop + row) % strip.length] as string);

export const gridAt = (reels: Reels['reels'], stops: readonly number[]): Grid =>
  reels.map((strip, reel) => windowAt(strip, stops[reel] ?? 0));

export const paysForRun = ({ pays }: Pick<Reels, 'pays'>, symbol: string, run: number): number =>
  pays[symbol]?.[run - LEAST_RUN] ?? 0;

export const totalPays = (wins: readonly SlotWin[]): number =>
  wins.reduce((total, win) => total + win.pays, 0);

export const product = (factors: readonly number[]): bigint =>
  factors.reduce((total, factor) => total * BigInt(factor), 1n);

export const countStops = (strip: readonly string[], weigh: (window: string[]) => number | boolean): number =>
  strip.reduce((total, _, stop) => total + Number(weigh(windowAt(strip, stop))), 0);

/**
 * What runs from the first reel pay over every combination of stops. Reels stop independently, so a run's count is
 * a product: its hits on the reels in it, the misses of the reel that ends it, and every stop of those beyond.
 */
export function paysOverAllStops(
  { reels, pays }: Reels,
  hitsIn: (window: string[], symbol: string, reel: number) => number | boolean,
): bigint {
  let total = 0n;
  for (const symbol of Object.keys(pays)) {
    for (let run = LEAST_RUN; run <= reels.length; run++) {
      const counts = reels.map((strip, reel) => {
        if (reel > run) return strip.length;
        return countStops(strip, (window) =>
          reel < run ? hitsIn(window, symbol, reel) : !hitsIn(window, symbol, reel),
        );
      });
      total += product(counts) * BigInt(paysForRun({ pays }, symbol, run));
    }
  }
  return total;
}

/** Rounded down to two decimals. */
export function slotReturnPercent(slot: Slot): number {
  const [numerator, denominator] = slot.returnOf(slot.reels);
  return Number((10_000n * numerator) / denominator) / 100;
}

export const slotVerifier = (slot: Slot): Verifier => fromSeeds((floats) => slot.play(floats).spins);
