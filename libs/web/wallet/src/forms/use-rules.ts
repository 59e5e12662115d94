import { useFormat } from '@pavilion/app-kit';
import type { PaymentLimits } from '@pavilion/contract/cashier';
import { type Amount, amountFromWire, ZERO } from '@pavilion/money';
import {
  exactFromAmount,
  type ExactSum,
  exactToAmount,
  type FieldFormats,
  parseTypedSum,
  readFields,
  type TypedFields,
} from '@pavilion/money/payments';
import { useTranslation } from 'react-i18next';
import { string, type StringSchema } from 'yup';
import { useMethodText } from '../frame/use-method-text';
import type { KeyIn } from '../texts';

interface Rules {
  /** Zero until the text is an amount. */
  readAmount(text: string): Amount;
  readSum(text: string): ExactSum | null;
  amount(limits: PaymentLimits, balance?: number): StringSchema;
  /** Those named as `optional` may be left empty. */
  fields(formats: FieldFormats, optional?: readonly string[]): Record<string, StringSchema>;
}

const rule = (problemOf: (text: string, values: TypedFields) => string | undefined): StringSchema =>
  string().test((text, { parent, createError }) => {
    const problem = problemOf(text ?? '', parent as TypedFields);
    return problem === undefined || createError({ message: problem });
  });

/** The server's own checks, worded in the player's language. Amounts are in `currency`, which carries `decimals`. */
export function useRules(currency: string, decimals = 2): Rules {
  const { t } = useTranslation('wallet');
  const { locale } = useFormat();
  const { sum } = useMethodText();
  const exact = (figure: number): ExactSum => exactFromAmount(amountFromWire(figure));
  function readSum(text: string): ExactSum | null {
    const read = parseTypedSum(text, locale, decimals, currency);
    return read.ok ? read.sum : null;
  }
  const field = (formats: FieldFormats, name: string, isOptional: boolean): StringSchema =>
    rule((text, values) => {
      if (isOptional && text.trim() === '') return undefined;
      const format = readFields(formats, values).problems[name];
      return format && t(`formats.${format satisfies KeyIn<'formats'>}`);
    });
  return {
    readSum,
    readAmount(text) {
      const read = readSum(text);
      return read === null ? ZERO : exactToAmount(read);
    },
    amount: ({ min, max }, balance) =>
      rule((text) => {
        const read = parseTypedSum(text, locale, decimals, currency);
        const context = decimals > 2 ? 'token' : undefined;
        if (!read.ok) return t(`amount.problems.${read.reason}`, { context, decimals, currency });
        if (read.sum < exact(min)) return t('amount.belowMinimum', { min: sum(min, currency) });
        if (balance !== undefined && read.sum > exact(balance))
          return t('errors.BALANCE_TOO_LOW', { balance });
        return read.sum > exact(max) ? t('amount.aboveMaximum', { max: sum(max, currency) }) : undefined;
      }),
    fields: (formats, optional = []) =>
      Object.fromEntries(
        Object.keys(formats).map((name) => [name, field(formats, name, optional.includes(name))]),
      ),
  };
}
