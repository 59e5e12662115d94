import type { MethodTerms } from '@pavilion/contract/cashier';
import { asciiDigits } from '@pavilion/money';
import { rateFromDecimal } from '@pavilion/money/payments';
import { Switch, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { string, type StringSchema } from 'yup';
import { type ConsoleForm, figureOf, figureThat } from '../../kit';
import styles from './gateways.module.css';

const LIMITS = ['minDeposit', 'maxDeposit', 'minWithdrawal', 'maxWithdrawal'] as const;
type Figure = (typeof LIMITS)[number] | 'rate';

/** The terms that every method has, as they are typed. */
export type TypedTerms = Omit<MethodTerms, Figure> & Record<Figure, string>;

export const typedTerms = (terms: MethodTerms): TypedTerms => ({
  takesDeposits: terms.takesDeposits,
  paysWithdrawals: terms.paysWithdrawals,
  rate: terms.rate?.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 8 }) ?? '',
  minDeposit: String(terms.minDeposit),
  maxDeposit: String(terms.maxDeposit),
  minWithdrawal: String(terms.minWithdrawal),
  maxWithdrawal: String(terms.maxWithdrawal),
});

/** A comma is a decimal mark, unless it could set off thousands. */
const rateText = (typed: string): string =>
  asciiDigits(typed)
    .trim()
    .replace(/^(?![1-9]\d{0,2},\d{3}$)(\d+),/, '$1.');

export const readTerms = (typed: TypedTerms): MethodTerms => ({
  takesDeposits: typed.takesDeposits,
  paysWithdrawals: typed.paysWithdrawals,
  rate: rateText(typed.rate) === '' ? null : Number(rateText(typed.rate)),
  ...(Object.fromEntries(LIMITS.map((name) => [name, figureOf(typed[name])])) as Record<
    (typeof LIMITS)[number],
    number
  >),
});

const LIMIT_RULE = 'Enter an amount above 0, such as 1000.50.';
const limit = figureThat((value) => value > 0, LIMIT_RULE)
  .trim()
  .required(LIMIT_RULE);

export const limitRules = Object.fromEntries(LIMITS.map((name) => [name, limit]));

/** It may stay empty while the method is off. */
export const rateRule: StringSchema = string().test(
  'rate',
  'Enter a rate such as 83.25: no thousands separator, 8 decimals at most.',
  (typed = '', { parent }) =>
    rateText(typed) === ''
      ? !parent.takesDeposits && !parent.paysWithdrawals
      : Boolean(rateFromDecimal(rateText(typed))),
);

type TermsForm = Pick<ConsoleForm<TypedTerms>, 'field' | 'toggle'>;

export function RateField({ form, from, to }: { form: TermsForm; from: string; to: string }): ReactElement {
  return (
    <TextField
      label="Rate"
      inputMode="decimal"
      leading={`1\u00a0${from}\u00a0=`}
      trailing={to}
      {...form.field('rate')}
    />
  );
}

const SWITCHES = {
  Deposit: { name: 'takesDeposits', label: 'Take deposits' },
  Withdrawal: { name: 'paysWithdrawals', label: 'Pay withdrawals' },
} as const;

/** The switch and the limits of deposits, or of withdrawals. */
export function DirectionFields({
  form,
  noun,
}: {
  form: TermsForm;
  noun: keyof typeof SWITCHES;
}): ReactElement {
  const { name, label } = SWITCHES[noun];
  return (
    <>
      <Switch label={label} {...form.toggle(name)} />
      <div className={styles.pair}>
        <TextField
          label={`Smallest ${noun.toLowerCase()}`}
          inputMode="decimal"
          {...form.field(`min${noun}`)}
        />
        <TextField
          label={`Largest ${noun.toLowerCase()}`}
          inputMode="decimal"
          {...form.field(`max${noun}`)}
        />
      </div>
    </>
  );
}
