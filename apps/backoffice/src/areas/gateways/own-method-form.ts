import type { Wording } from '@pavilion/contract';
import {
  type BrandGateways,
  MAX_OWN_INSTRUCTIONS_LENGTH,
  MAX_OWN_LABEL_LENGTH,
  type OwnFormat,
  type OwnMethod,
} from '@pavilion/contract/cashier';
import { readFormat } from '@pavilion/money/payments';
import { array, mixed, object, type Schema, string } from 'yup';
import { languageName, tidied, withEveryLanguage } from '../../kit';
import { limitRules, rateRule, readTerms, type TypedTerms, typedTerms } from './terms-fields';

export type TypedMethod = Omit<OwnMethod, keyof TypedTerms> & TypedTerms;

export const FORMAT_NAMES: Record<OwnFormat, string> = {
  text: 'Text',
  name: 'Name',
  iban: 'IBAN',
  bic: 'BIC',
  mobile: 'Mobile number',
  email: 'Email address',
};

const FORMAT_RULES: Record<OwnFormat, string> = {
  text: 'Enter up to 80 characters, with no card number.',
  name: 'Enter a name of up to 80 characters.',
  iban: 'This is not a valid IBAN. Check it against the bank’s own papers.',
  bic: 'Enter the 8 or 11 letters and digits of the BIC.',
  mobile: 'Enter a number of 7 to 15 digits.',
  email: 'Enter an email address.',
};

export const currencyIn = (typed = ''): string => typed.trim().toUpperCase().replace(/^€$/, 'EUR');

export const typedMethod = (method: OwnMethod, languages: readonly string[]): TypedMethod => ({
  ...method,
  ...typedTerms(method),
  name: withEveryLanguage(languages, method.name),
  instructions: withEveryLanguage(languages, method.instructions),
});

export function readMethod(typed: TypedMethod, walletCurrency: string): OwnMethod {
  const currency = currencyIn(typed.currency);
  return {
    ...readTerms(typed),
    ...(currency === walletCurrency && { rate: 1 }),
    currency,
    name: tidied(typed.name),
    instructions: tidied(typed.instructions),
    receiving: typed.receiving.map(({ label, format, value }) => ({
      label: tidied(label),
      format,
      value: readFormat(format, value) ?? '',
    })),
    fields: typed.fields.map((field) => ({ ...field, label: tidied(field.label) })),
  };
}

/** One message for all its languages, since the form shows one language at a time. */
const wordingRule = (maxLength: number, missing?: string): Schema =>
  mixed<Wording>().test((wording = {}, { createError }) => {
    const given = Object.entries(tidied(wording));
    const [tooLong] = given.find(([, text = '']) => text.length > maxLength) ?? [];
    const message = tooLong
      ? `${maxLength} characters at most, in ${languageName(tooLong)}.`
      : given.length === 0 && missing;
    return !message || createError({ message });
  });

export function ownMethodRules({ currency, moneyMode }: BrandGateways): Schema {
  const label = wordingRule(MAX_OWN_LABEL_LENGTH, 'Give it a label.');
  const value = string().test((typed = '', { parent, from, createError }) => {
    const format = parent.format as OwnFormat;
    if (typed.trim() !== '')
      return readFormat(format, typed) !== null || createError({ message: FORMAT_RULES[format] });
    const isNeeded = moneyMode === 'real' && from?.[1]?.value.takesDeposits;
    return !isNeeded || createError({ message: 'Fill this in, or remove it.' });
  });
  return object({
    name: wordingRule(MAX_OWN_LABEL_LENGTH, 'Give it a name.'),
    instructions: wordingRule(MAX_OWN_INSTRUCTIONS_LENGTH),
    currency: string().test('code', 'Enter a code such as EUR.', (typed) =>
      /^[A-Z]{3,5}$/.test(currencyIn(typed)),
    ),
    rate: string().when('currency', ([typed], free) => (currencyIn(typed) === currency ? free : rateRule)),
    ...limitRules,
    receiving: array(object({ label, value })),
    fields: array(object({ label })),
  });
}
