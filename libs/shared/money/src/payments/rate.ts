import { type Amount, amount, CENT } from '../amount';
import { scaledToDecimal } from '../decimal';
import { EXACT_PER_MINOR, type ExactSum } from './exact-sum';

declare const rateBrand: unique symbol;

/** What one unit of a gateway's currency is worth in the wallet's, in hundred-millionths. */
export type Rate = bigint & { readonly [rateBrand]: true };

const RATE_DECIMALS = 8;
const SCALE = 10n ** BigInt(RATE_DECIMALS);

export const PAR = SCALE as Rate;

/** Null unless it is above zero and below a million, with eight decimals at most. */
export function rateFromDecimal(text: string): Rate | null {
  const [, whole, fraction = ''] = /^(\d{1,6})(?:\.(\d{1,8}))?$/.exec(text) ?? [];
  const scaled = whole === undefined ? 0n : BigInt(whole + fraction.padEnd(RATE_DECIMALS, '0'));
  return scaled > 0n ? (scaled as Rate) : null;
}

export function rateFromNumber(value: number): Rate | null {
  const digits = value.toFixed(RATE_DECIMALS);
  return Number(digits) === value ? rateFromDecimal(digits) : null;
}

export const rateToNumber = (rate: Rate): number => Number(scaledToDecimal(rate, RATE_DECIMALS));

// Both round down to 0.01, so that money sent in and straight out again never grows.
export const creditFor = (paid: ExactSum, rate: Rate): Amount =>
  amount(((paid * rate) / (SCALE * CENT * EXACT_PER_MINOR)) * CENT);

export const payoutFor = (withdrawn: Amount, rate: Rate): Amount =>
  amount(((withdrawn * SCALE) / (rate * CENT)) * CENT);

/** The smallest payment that is credited as this much or more. */
export const leastPaymentFor = (credit: Amount, rate: Rate): Amount =>
  amount(((credit * SCALE + rate * CENT - 1n) / (rate * CENT)) * CENT);
