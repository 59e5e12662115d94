import { type Amount, amount, AMOUNT_DECIMALS } from '../amount';
import { scaledToDecimal } from '../decimal';
import { readTypedDigits, type TypedProblem } from '../typed';

declare const exactBrand: unique symbol;

/** A payment as its network carried it, in 10^-18 of the unit. It never enters the ledger: its credit does. */
export type ExactSum = bigint & { readonly [exactBrand]: true };

const EXACT_DECIMALS = 18;
export const EXACT_PER_MINOR = 10n ** BigInt(EXACT_DECIMALS - AMOUNT_DECIMALS);

export const exactFromAmount = (value: Amount): ExactSum => (value * EXACT_PER_MINOR) as ExactSum;

/** Drops the decimals that an Amount cannot hold. */
export const exactToAmount = (value: ExactSum): Amount => amount(value / EXACT_PER_MINOR);

/** Reads digits with an optional sign and point. Null when it is anything else, or has over 18 decimals. */
export function exactFromDecimal(text: string): ExactSum | null {
  const [, whole, fraction = ''] = /^(-?\d{1,21})(?:\.(\d{1,18})0*)?$/.exec(text) ?? [];
  return whole === undefined ? null : (BigInt(whole + fraction.padEnd(EXACT_DECIMALS, '0')) as ExactSum);
}

export const exactToDecimal = (value: ExactSum): string => scaledToDecimal(value, EXACT_DECIMALS);

/** Every digit, in the language's way of writing. A JSON number would lose those after the fifteenth. */
export function formatExact(decimal: string, locale: string): string {
  const [whole = '0', fraction] = decimal.split('.');
  const grouped = BigInt(whole).toLocaleString(locale, { useGrouping: true });
  return fraction ? `${grouped}${(1.5).toLocaleString(locale).charAt(1)}${fraction.padEnd(2, '0')}` : grouped;
}

type TypedSum = { ok: true; sum: ExactSum } | { ok: false; reason: TypedProblem };

/** As `parseTypedAmount`, for a currency that has so many decimals. */
export function parseTypedSum(input: string, locale: string, decimals: number, currency?: string): TypedSum {
  const read = readTypedDigits(input, locale, decimals, currency);
  if (!read.ok) return read;
  const sum = exactFromDecimal(read.decimal);
  return sum === null ? { ok: false, reason: 'not_a_number' } : { ok: true, sum };
}
