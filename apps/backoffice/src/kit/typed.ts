import { STAFF_TEXT_MAX } from '@pavilion/contract';
import { amountToNumber, parseTypedAmount } from '@pavilion/money';
import { string, type StringSchema } from 'yup';
import { formatNumber, LOCALE } from './format';

export const AMBIGUOUS = 'That could be read two ways. Write a thousand as 1000, and one as 1.00.';

export const OTHER_CURRENCY = 'That is another currency. Leave out its sign.';

export const textUpTo = (length: number): StringSchema =>
  string().trim().max(length, `${length} characters at most.`);

export const reasonText = textUpTo(STAFF_TEXT_MAX.reason);
export const givenReason = reasonText.required('Give a reason.');

/** Undefined for an empty field, and for text that is no figure. */
export function figureOf(typed = ''): number | undefined {
  const read = parseTypedAmount(typed, LOCALE);
  return read.ok ? amountToNumber(read.amount) : undefined;
}

/** A field that is empty, or holds a figure that keeps the rule. */
export const figureThat = (isGood: (value: number) => boolean, rule: string): StringSchema =>
  string().test('figure', (typed = '', { createError }) => {
    const read = parseTypedAmount(typed, LOCALE);
    if (read.ok ? isGood(amountToNumber(read.amount)) : read.reason === 'empty') return true;
    return createError({ message: !read.ok && read.reason === 'ambiguous' ? AMBIGUOUS : rule });
  });

const withoutUnit = (typed = ''): string => typed.replace(/(?<=\S\s*)[%x×]\s*$/i, '');

/** Null for an empty field. A closing % or × is allowed. */
export const unitFigureOf = (typed?: string): number | null => figureOf(withoutUnit(typed)) ?? null;

export function typedFigure(min: number, max: number, kind: 'whole' | 'decimal' = 'whole'): StringSchema {
  const range = `from ${formatNumber(min)} to ${formatNumber(max)}`;
  const rule =
    kind === 'whole' ? `A whole number ${range}.` : `A figure ${range}, with two decimals at most.`;
  const isGood = (value: number): boolean =>
    value >= min && value <= max && (kind === 'decimal' || Number.isInteger(value));
  return figureThat(isGood, rule).transform(withoutUnit);
}

export const required = (schema: StringSchema): StringSchema => schema.trim().required('This is needed.');
