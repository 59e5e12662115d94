import { KYC_CORRECTED_FIELDS, type KycReview } from '@pavilion/contract/kyc';
import { DateField, TextField } from '@pavilion/ui-kit';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { confirmDone, FormPanel, givenReason, PanelButton, usePost, useRecordForm } from '../../kit';

const NAMES: readonly string[] = KYC_CORRECTED_FIELDS;
const schema = object({ reason: givenReason });

function CorrectPanel({ review, onClose }: { review: KycReview; onClose: () => void }): ReactElement {
  const correct = usePost('/admin/kyc/:id/correct');
  const fields = review.sections
    .flatMap((section) => section.fields)
    .filter(({ name }) => NAMES.includes(name));
  const form = useRecordForm({
    record: Object.fromEntries(NAMES.map((name) => [name, review.values[name] ?? ''])),
    valuesOf: (record) => ({ ...record, reason: '' }),
    names: Object.fromEntries(fields.map(({ name, label }) => [name, label])),
    schema,
    async onSubmit({ reason, ...identity }, seen) {
      await correct({ params: { id: review.id }, body: { identity, reason, seen } });
      confirmDone('Verified details corrected');
      onClose();
    },
  });
  return (
    <FormPanel
      title="Correct the verified details"
      description="Go by their documents. The check stays approved, the player is told, and their timeline keeps what it said before."
      onClose={onClose}
      form={form}
      submitLabel="Save details"
    >
      {fields.map(({ name, label, kind }) => {
        const Field = kind === 'date' ? DateField : TextField;
        return <Field key={name} label={label} required autoComplete="off" {...form.field(name)} />;
      })}
      <TextField label="Reason" required autoComplete="off" {...form.field('reason')} />
    </FormPanel>
  );
}

export function CorrectButton({ review }: { review: KycReview }): ReactElement {
  const panel = (close: () => void): ReactElement => <CorrectPanel review={review} onClose={close} />;
  return (
    <PanelButton variant="secondary" icon={<Pencil />} panel={panel}>
      Correct details
    </PanelButton>
  );
}
