import { type AffiliateDeal, MAX_REFERRAL_AMOUNT } from '@pavilion/contract/referral';
import { amountToNumber, parseTypedAmount } from '@pavilion/money';
import { object, string, type StringSchema } from 'yup';
import { formatMoney, formatNumber, LOCALE, OTHER_CURRENCY } from '../../kit';

const PROBLEMS = {
  empty: 'Enter a number, or 0.',
  not_a_number: 'Enter a number such as 12.50.',
  too_many_decimals: 'Use two decimals at most.',
  ambiguous: 'That could be read in two ways. Leave out the thousands mark.',
  other_currency: OTHER_CURRENCY,
};

/** For text that `figure` has passed. */
export function figureOf(typed: string): number {
  const read = parseTypedAmount(typed, LOCALE);
  return read.ok ? amountToNumber(read.amount) : NaN;
}

export const figure = (max = MAX_REFERRAL_AMOUNT): StringSchema =>
  string().test('figure', (typed = '', { createError }) => {
    const read = parseTypedAmount(typed, LOCALE);
    if (!read.ok) return createError({ message: PROBLEMS[read.reason] });
    return figureOf(typed) <= max || createError({ message: `The most is ${formatNumber(max)}.` });
  });

export interface TypedDeal {
  sharePercent: string;
  fee: string;
  carriesOver: boolean;
}

export const dealSchema = object({ sharePercent: figure(100), fee: figure() });

export const typedDeal = ({ sharePercent, fee, carriesOver }: AffiliateDeal): TypedDeal => ({
  sharePercent: String(sharePercent),
  fee: String(fee),
  carriesOver,
});

export const dealOf = ({ sharePercent, fee, carriesOver }: TypedDeal): AffiliateDeal => ({
  sharePercent: figureOf(sharePercent),
  fee: figureOf(fee),
  carriesOver,
});

export const dealInWords = ({ sharePercent, fee, carriesOver }: AffiliateDeal): string =>
  [
    sharePercent > 0 && `${sharePercent}% of net revenue, ${carriesOver ? 'with' : 'without'} carry-over`,
    fee > 0 && `${formatMoney(fee)} per qualified player`,
  ]
    .filter(Boolean)
    .join(', and ');
