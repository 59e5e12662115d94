import { MAX_ADJUSTMENT, type StaffPlayer } from '@pavilion/contract/staff';
import {
  add,
  type Amount,
  amountFromWire,
  amountToNumber,
  negate,
  parseTypedAmount,
  wholeUnits,
  ZERO,
} from '@pavilion/money';
import { AmountField, Segmented, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object, type Schema, string } from 'yup';
import {
  AMBIGUOUS,
  confirmDone,
  Facts,
  formatMoney,
  FormPanel,
  givenReason,
  LOCALE,
  Money,
  OTHER_CURRENCY,
  useForm,
  usePostOnce,
} from '../../kit';
import { WaitingAdjustments } from '../approvals/waiting-adjustments';
import { doneOrAsked } from '../approvals/wording';

const PROBLEMS = {
  empty: 'Enter an amount.',
  not_a_number: 'Enter the amount in digits with no sign, such as 1,250.50.',
  too_many_decimals: 'Use two decimals at most.',
  ambiguous: AMBIGUOUS,
  other_currency: OTHER_CURRENCY,
};

const DIRECTIONS = [
  { value: 'credit', label: 'Add money' },
  { value: 'debit', label: 'Take money' },
] as const;

function problemWith(currency: string, typed = ''): string | undefined {
  const read = parseTypedAmount(typed, LOCALE, currency);
  if (!read.ok) return PROBLEMS[read.reason];
  if (read.amount === 0n) return 'Enter more than zero.';
  return read.amount > wholeUnits(MAX_ADJUSTMENT) ? `The most is ${formatMoney(MAX_ADJUSTMENT)}.` : undefined;
}

const schemaFor = (currency: string): Schema =>
  object({
    amount: string().test(
      'amount',
      ({ value }) => problemWith(currency, value),
      (typed) => !problemWith(currency, typed),
    ),
    reason: givenReason,
  });

function changeOf({ direction, amount }: { direction: string; amount: string }, currency: string): Amount {
  const read = parseTypedAmount(amount, LOCALE, currency);
  if (!read.ok) return ZERO;
  return direction === 'debit' ? negate(read.amount) : read.amount;
}

export function AdjustPanel({ player, onClose }: { player: StaffPlayer; onClose: () => void }): ReactElement {
  const { id, username, currency, wallet } = player;
  const adjust = usePostOnce('/admin/players/:id/adjustments');
  const form = useForm({
    initialValues: { direction: 'credit', amount: '', reason: '' },
    schema: schemaFor(currency),
    async onSubmit(values) {
      const reply = await adjust({
        params: { id },
        body: { amount: amountToNumber(changeOf(values, currency)), reason: values.reason },
      });
      confirmDone(doneOrAsked('Cash adjusted')(reply));
      onClose();
    },
  });
  const change = changeOf(form.values, currency);
  const isDebit = form.values.direction === 'debit';
  const shown = change === 0n ? 'money' : formatMoney(Math.abs(amountToNumber(change)), currency);
  return (
    <FormPanel
      title={`Adjust the cash of ${username}`}
      description="It is posted to the ledger, and the player is told. Above the brand's threshold it first waits for a second person."
      onClose={onClose}
      form={form}
      meaning={username}
      danger={isDebit}
      submitLabel={`${isDebit ? 'Take' : 'Add'} ${shown}`}
    >
      <WaitingAdjustments playerId={id} currency={currency} />
      <Segmented block label="Direction" options={DIRECTIONS} {...form.choice('direction')} />
      <AmountField
        label="Amount"
        required
        unit={currency}
        value={form.values.amount}
        error={form.field('amount').error}
        onValueChange={(amount) => void form.setFieldValue('amount', amount)}
      />
      <TextField
        label="Reason"
        required
        hint="The player reads this on their statement."
        autoComplete="off"
        {...form.field('reason')}
      />
      <Facts
        facts={{
          'Available now': <Money value={wallet.balance} currency={currency} />,
          Afterwards: (
            <Money value={amountToNumber(add(amountFromWire(wallet.balance), change))} currency={currency} />
          ),
        }}
      />
    </FormPanel>
  );
}
