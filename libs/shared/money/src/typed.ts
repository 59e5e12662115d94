import type { Amount } from './amount';
import { isSignOf, splitSigns } from './currency-signs';
import { amountFromDecimal } from './decimal';
import { asciiDigits } from './digits';

export type TypedProblem = 'empty' | 'not_a_number' | 'too_many_decimals' | 'ambiguous' | 'other_currency';
export type TypedAmount = { ok: true; amount: Amount } | { ok: false; reason: TypedProblem };
type TypedDigits = { ok: true; decimal: string } | { ok: false; reason: TypedProblem };

const GROUPED = /^[1-9]\d{0,2}(?:(?:_\d{3})+|(?:_\d{2})+_\d{3})$/;

const decimalMarkOf = (locale: string): string => ((1.5).toLocaleString(locale).includes(',') ? ',' : '.');

/** A site's locale names its currency in the standard way, as in `en-IN-u-cu-INR`. */
const currencyOf = (locale: string): string | undefined => /-cu-(\w+)/.exec(locale)?.[1];

/**
 * Reads a figure as a person types it: `1,000.50`, `1 000,50`, `1,00,000`, `12,5`, `५००`, `Rs. 500/-`.
 * A currency's sign is taken only if it is that of `currency`.
 * One mark before exactly three digits could be either kind, so it groups only where the language says so.
 */
export function readTypedDigits(
  input: string,
  locale: string,
  maxDecimals: number,
  currency = currencyOf(locale),
): TypedDigits {
  // The Arabic decimal mark never groups, in any language.
  const typed = asciiDigits(input.replace('٫', decimalMarkOf(locale)))
    .replace(/\s+/g, ' ')
    .trim();
  if (typed === '') return { ok: false, reason: 'empty' };
  const { figure, signs } = splitSigns(typed, currency);
  const text = figure.replace(/[ '’]+/g, '_');
  if (!/^[\d_.,]+$/.test(text) || !/\d/.test(text)) return { ok: false, reason: 'not_a_number' };
  if (!signs.every((sign) => currency && isSignOf(currency, sign)))
    return { ok: false, reason: currency ? 'other_currency' : 'not_a_number' };

  const markAt = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
  const mark = text[markAt];
  const [before, after] = [text.slice(0, markAt), text.slice(markAt + 1)];
  let isDecimal = mark !== undefined && !before.includes(mark);
  if (isDecimal && /^[1-9]\d{0,2}$/.test(before) && after.length === 3) {
    isDecimal = mark === decimalMarkOf(locale);
    // Where a third decimal can exist, `19.987` is what a wallet prints in any language, and `1.500` is not.
    const mayBeDecimals = maxDecimals > 2 && !after.endsWith('0');
    if (isDecimal ? !mayBeDecimals : mayBeDecimals && mark === '.') return { ok: false, reason: 'ambiguous' };
  }
  // `1000,000` in English is a million badly grouped as likely as it is a thousand.
  if (isDecimal && /^[1-9][\d_]{3,}$/.test(before) && after.length === 3 && mark !== decimalMarkOf(locale)) {
    return { ok: false, reason: 'ambiguous' };
  }

  const whole = (isDecimal ? before : text).replace(/[.,]/g, '_');
  const fraction = isDecimal ? after.replace(/0+$/, '') : '';
  if (fraction.includes('_') || (whole.includes('_') && !GROUPED.test(whole))) {
    return { ok: false, reason: 'not_a_number' };
  }
  if (fraction.length > maxDecimals) return { ok: false, reason: 'too_many_decimals' };
  return { ok: true, decimal: `${whole.replaceAll('_', '') || '0'}.${fraction || '0'}` };
}

/** An amount as a person types it, with two decimals at most. */
export function parseTypedAmount(input: string, locale: string, currency?: string): TypedAmount {
  const read = readTypedDigits(input, locale, 2, currency);
  if (!read.ok) return read;
  const amount = amountFromDecimal(read.decimal);
  return amount === null ? { ok: false, reason: 'not_a_number' } : { ok: true, amount };
}
