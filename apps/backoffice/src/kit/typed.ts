import { STAFF_TEXT_MAX } from '@pavilion/contract';
import { amountToNumber, parseTypedAmount } from '@pavilion/money';
import { string, type StringSchema } from 'yup';
import { LOCALE } from './format';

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
