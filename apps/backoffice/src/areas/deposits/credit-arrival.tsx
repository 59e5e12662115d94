import type { PaymentReview } from '@pavilion/contract/cashier';
import { TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object } from 'yup';
import {
  confirmDone,
  figureOf,
  figureThat,
  formatMoney,
  FormPanel,
  PanelButton,
  useForm,
  usePost,
} from '../../kit';

const RULE = 'Enter the sum on the statement, such as 49.50.';
const schema = object({
  amount: figureThat((value) => value > 0, RULE)
    .trim()
    .required(RULE),
});

function CreditPanel({ payment, onClose }: { payment: PaymentReview; onClose: () => void }): ReactElement {
  const { id, username, utr, gatewayAmount, gatewayCurrency } = payment;
  const credit = usePost('/admin/deposits/:id/credit');
  const form = useForm({
    initialValues: { amount: '' },
    schema,
    async onSubmit({ amount }) {
      await credit({ params: { id }, body: { amount: figureOf(amount) ?? 0 } });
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

/** For a transfer under our reference that came with another sum, or after its deposit had ended. */
export function CreditArrival({ payment }: { payment: PaymentReview }): ReactElement | null {
  const { kind, own, status, creditedAs } = payment;
  if (kind !== 'deposit' || !own || status === 'approved' || creditedAs) return null;
  return (
    <PanelButton variant="secondary" panel={(close) => <CreditPanel payment={payment} onClose={close} />}>
      {status === 'pending' ? 'Another amount arrived' : 'Its money has arrived'}
    </PanelButton>
  );
}
