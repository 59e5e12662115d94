import { MAX_PAYOUT_REFERENCE_LENGTH } from '@pavilion/contract/cashier';
import { TextField } from '@pavilion/ui-kit';
import type { ReactElement, ReactNode } from 'react';
import { object } from 'yup';
import { confirmDone, Form, textUpTo, useForm } from '../../kit';

const schema = object({
  reference: textUpTo(MAX_PAYOUT_REFERENCE_LENGTH).required('Give the reference of the payment.'),
});

interface ReferenceFormProps {
  submitLabel: string;
  hint?: string;
  /** Gives the toast. */
  record: (reference: string) => Promise<string>;
  actions?: ReactNode;
}

export function ReferenceForm({ submitLabel, hint, record, actions }: ReferenceFormProps): ReactElement {
  const form = useForm({
    initialValues: { reference: '' },
    schema,
    onSubmit: async ({ reference }) => confirmDone(await record(reference.trim().replace(/\s+/g, ' '))),
  });
  return (
    <Form form={form} submitLabel={submitLabel} meaning={submitLabel} actions={actions}>
      <TextField
        label="Payment reference"
        hint={hint ?? 'From the bank, the wallet or the chain. The player reads it.'}
        autoComplete="off"
        {...form.field('reference')}
      />
    </Form>
  );
}
