import { type Amount, amount } from '@pavilion/money';
import type { Side } from './ladder';

/** Profit per 100 staked, in tenths: a rate of 92.5 is 925. Tenths keep every profit an exact Amount. */
export type Rate = number;

const MIN_RATE: Rate = 1;
const MAX_RATE: Rate = 999_000;

/** A rate of 100, which is even money. */
export const EVEN_RATE: Rate = 1000;

/** A bet against the house. */
export interface RateTerms {
  readonly side: Side;
  readonly rate: Rate;
  readonly stake: Amount;
}

export const rateToNumber = (rate: Rate): number => rate / 10;

export const rateToOdds = (rate: Rate): number => (EVEN_RATE + rate) / EVEN_RATE;

/** Null unless it is from 0.1 to 99,900 with at most one decimal. */
export function rateFromNumber(value: number): Rate | null {
  const rate = Math.round(value * 10);
  return rate >= MIN_RATE && rate <= MAX_RATE && rateToNumber(rate) === value ? rate : null;
}

/** stake × rate ÷ 100. Exact, because stakes are whole cents. */
export const rateProfit = (stake: Amount, rate: Rate): Amount =>
  amount((stake * BigInt(rate)) / BigInt(EVEN_RATE));

/** A backer wants a high rate, and a layer a low one. */
export const isRateWorse = (side: Side, seen: Rate, now: Rate): boolean =>
  side === 'back' ? now < seen : now > seen;
