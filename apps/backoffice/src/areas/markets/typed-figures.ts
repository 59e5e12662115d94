import { MAX_LIMIT, MAX_RUNS } from '@pavilion/contract/betting';
import { amountToNumber, parseTypedAmount } from '@pavilion/money';
import { isLine, MAX_LINE, rateFromNumber } from '@pavilion/odds';
import { string, type StringSchema } from 'yup';
import { formatNumber, LOCALE } from '../../kit';

const AMBIGUOUS = 'That could be read two ways. Write a thousand as 1000, and one as 1.00.';

/** Undefined for an empty field, and for one that its schema refuses. */
export function figureOf(typed = ''): number | undefined {
  const read = parseTypedAmount(typed, LOCALE);
  return read.ok ? amountToNumber(read.amount) : undefined;
}

export const typedFrom = (figure: number | null | undefined): string => String(figure ?? '');

function figure(isGood: (value: number) => boolean, rule: string): StringSchema {
  return string().test('figure', (typed = '', { createError }) => {
    const read = parseTypedAmount(typed, LOCALE);
    if (read.ok ? isGood(amountToNumber(read.amount)) : read.reason === 'empty') return true;
    return createError({ message: !read.ok && read.reason === 'ambiguous' ? AMBIGUOUS : rule });
  });
}

export const typedRate = figure(
  (rate) => rateFromNumber(rate) !== null,
  'From 0.1 to 99,900, with one decimal at most.',
);
export const typedLine = figure(isLine, `A whole number from 1 to ${formatNumber(MAX_LINE)}.`);
export const typedRuns = figure(
  (runs) => Number.isInteger(runs) && runs <= MAX_RUNS,
  `A whole number up to ${formatNumber(MAX_RUNS)}.`,
);
export const typedLimit = figure(
  (limit) => limit <= MAX_LIMIT,
  `An amount up to ${formatNumber(MAX_LIMIT)}, with two decimals at most.`,
);
