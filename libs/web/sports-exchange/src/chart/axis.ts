import { axisTicks } from '@pavilion/ui-kit';

const MIN_ODDS = 1.01;
const WIDE_ODDS = [MIN_ODDS, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const WIDE_RATIO = 5;

/** Odds that range widely, as a beaten side's do, get a logarithmic axis so that the early moves still show. */
export function oddsAxis(odds: readonly number[]): { ticks: number[]; logarithmic: boolean } {
  const [low, high] = [Math.min(...odds), Math.max(...odds)];
  if (high / low < WIDE_RATIO)
    return { ticks: axisTicks(odds).map((tick) => Math.max(MIN_ODDS, tick)), logarithmic: false };
  const isNeeded = (_: number, index: number): boolean =>
    (WIDE_ODDS[index + 1] ?? Infinity) > low && (WIDE_ODDS[index - 1] ?? 0) < high;
  return { ticks: WIDE_ODDS.filter(isNeeded), logarithmic: true };
}
