import type { PaymentReview } from '@pavilion/contract/cashier';
import { Notice, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import {
  confirmDone,
  figureOf,
  figureThat,
  formatDateTime,
  formatMoney,
  FormPanel,
  PanelButton,
  useForm,
  usePost,
} from '../../kit';

const LABELS: Partial<Record<PaymentReview['status'], string>> = {
  pending: 'Another amount arrived',
  approved: 'Another payment arrived',
};

const RULE = 'Enter the sum on the statement, such as 49.50.';
const schema = object({
  amount: figureThat((value) => value > 0, RULE)
    .trim()
    .required(RULE),
});

function CreditPanel({ payment, onClose }: { payment: PaymentReview; onClose: () => void }): ReactElement {
  const { id, username, utr, gatewayAmount, gatewayCurrency } = payment;
  // As they were when the panel opened, so that what a colleague credits meanwhile is refused, and not added to.
  const [credits] = useState(payment.credits ?? []);
  const credit = usePost('/admin/deposits/:id/credit');
  const form = useForm({
    initialValues: { amount: '' },
    schema,
    async onSubmit({ amount }) {
      await credit({ params: { id }, body: { amount: figureOf(amount) ?? 0, nth: credits.length + 1 } });
      confirmDone('Deposit credited');
      onClose();
    },
  });
  const arrived = figureOf(form.values.amount);
  return (
    <FormPanel
      title="Credit what arrived"
      description={`${username} announced ${formatMoney(gatewayAmount, gatewayCurrency)} under ${utr}. The player is credited at once, at this deposit's rate and within their deposit limit. This cannot be undone.`}
      onClose={onClose}
      form={form}
      meaning={String(id)}
      submitLabel={arrived ? `Credit ${formatMoney(arrived, gatewayCurrency)}` : 'Credit'}
    >
      {credits.length > 0 && (
        <Notice tone="warning" title="Credit only a payment that is not one of these">
          {credits.map((each) => (
            <p key={each.id}>
              {formatMoney(each.amount, gatewayCurrency)}, credited on {formatDateTime(each.at)} as deposit #
              {each.id}
            </p>
          ))}
        </Notice>
      )}
      <TextField
        label="Amount that arrived"
        inputMode="decimal"
        autoComplete="off"
        trailing={gatewayCurrency}
        {...form.field('amount')}
      />
    </FormPanel>
  );
}

/** For a transfer under our reference that came with another sum, after its deposit had ended, or after the first. */
export function CreditArrival({ payment }: { payment: PaymentReview }): ReactElement | null {
  const { kind, own, status, creditedAs } = payment;
  if (kind !== 'deposit' || !own || creditedAs) return null;
  return (
    <PanelButton variant="secondary" panel={(close) => <CreditPanel payment={payment} onClose={close} />}>
      {LABELS[status] ?? 'Its money has arrived'}
    </PanelButton>
  );
}
