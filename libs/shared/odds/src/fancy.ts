import { type Amount, amount, maxAmount, roundToCent, subtract, sum, ZERO } from '@pavilion/money';
import { addMatched, addUnmatched, atItsWorst, FLAT_RUNNER, holdFor, type RunnerPosition } from './exposure';
import type { Side } from './ladder';
import { isRateWorse, type Rate, type RateTerms } from './rates';

export const MAX_LINE = 2000;

export const isLine = (line: number): boolean => Number.isInteger(line) && line >= 1 && line <= MAX_LINE;

export interface FancyOffer {
  readonly line: number;
  readonly rate: Rate;
}

/** Back is Yes, and lay is No. */
export interface FancyTerms extends RateTerms, FancyOffer {}

/** The bets on one line: `win` is what they make at or above it, and `lose` below it. */
interface LinePosition extends RunnerPosition {
  readonly line: number;
}

/** One entry for each line that was bet on, lowest first. No bets is `[]`. */
export type FancyPosition = readonly LinePosition[];

/** Runs from `from` to `to`, both included. The last range has no end. */
export interface RunsRange {
  readonly from: number;
  readonly to: number | null;
  readonly profit: Amount;
}

function change(position: FancyPosition, terms: FancyTerms, addTo: typeof addMatched): FancyPosition {
  const { line } = terms;
  const before = position.find((each) => each.line === line) ?? { ...FLAT_RUNNER, line };
  const after = addTo(before, terms);
  const others = position.filter((each) => each !== before);
  const isFlat = [after.win, after.lose, after.unmatchedWin, after.unmatchedLose].every(
    (part) => part === 0n,
  );
  return isFlat ? others : [...others, after].sort((a, b) => a.line - b.line);
}

export const withFancyMatched = (position: FancyPosition, terms: FancyTerms): FancyPosition =>
  change(position, terms, addMatched);

/** For a bet in its delay, which counts only its harm. */
export const withFancyUnmatched = (position: FancyPosition, terms: FancyTerms): FancyPosition =>
  change(position, terms, addUnmatched);

const profitAtRuns = (position: FancyPosition, runs: number): Amount =>
  sum(position.map(({ line, win, lose }) => (runs >= line ? win : lose)));

/** The exact profit of the matched bets for every number of runs. Neighbours with the same profit are one range. */
export function profitByRuns(position: FancyPosition): RunsRange[] {
  const ranges: RunsRange[] = [];
  let [from, profit] = [0, profitAtRuns(position, 0)];
  for (const { line, win, lose } of position) {
    if (win === lose) continue;
    ranges.push({ from, to: line - 1, profit });
    [from, profit] = [line, amount(profit - lose + win)];
  }
  return [...ranges, { from, to: null, profit }];
}

export const fancyHoldOf = (position: FancyPosition): Amount =>
  holdFor(profitByRuns(position.map(atItsWorst)).map(({ profit }) => profit));

/** How much more a wallet must hold to place a bet. Zero for a hedge. */
export const extraFancyHold = (position: FancyPosition, terms: FancyTerms): Amount =>
  maxAmount(ZERO, subtract(fancyHoldOf(withFancyUnmatched(position, terms)), fancyHoldOf(position)));

export const settleFancy = (position: FancyPosition, runs: number): Amount =>
  roundToCent(profitAtRuns(position, runs));

/** Worse in either its line or its rate, even if the other got better. */
export const isFancyOfferWorse = (side: Side, seen: FancyOffer, now: FancyOffer): boolean =>
  isRateWorse(side, seen.rate, now.rate) || (side === 'back' ? now.line > seen.line : now.line < seen.line);
