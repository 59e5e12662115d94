import { EXCLUSION_CHOICES, MIN_EXCLUSION_MONTHS } from '@pavilion/contract/protection';
import { SelectField, TextField } from '@pavilion/ui-kit';
import { Ban } from 'lucide-react';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { confirmDone, FormPanel, givenReason, PanelButton, useForm, usePost } from '../../kit';

const LENGTHS = EXCLUSION_CHOICES.map((months) => ({ value: String(months), label: `${months} months` }));
const schema = object({ reason: givenReason });

function ExcludePanel({ playerId, onClose }: { playerId: number; onClose: () => void }): ReactElement {
  const exclude = usePost('/admin/players/:id/exclude');

  const form = useForm({
    initialValues: { months: String(MIN_EXCLUSION_MONTHS), reason: '' },
    schema,
    async onSubmit({ months, reason }) {
      await exclude({ params: { id: playerId }, body: { months: Number(months), reason } });
      confirmDone('Player excluded');
      onClose();
    },
  });
  return (
    <FormPanel
      title="Exclude this player"
      description="It starts now, and nobody can end it early. It covers their phone number on every brand, and removes what is still locked of a bonus."
      onClose={onClose}
      form={form}
      submitLabel="Exclude the player"
      danger
    >
      <SelectField label="Length" options={LENGTHS} {...form.field('months')} />
      <TextField
        label="Reason"
        hint="The player can read it in the download of their data."
        required
        autoComplete="off"
        {...form.field('reason')}
      />
    </FormPanel>
  );
}

export function ExcludeButton({ playerId }: { playerId: number }): ReactElement {
  const panel = (close: () => void): ReactElement => <ExcludePanel playerId={playerId} onClose={close} />;
  return (
    <PanelButton variant="secondary" size="sm" icon={<Ban />} panel={panel}>
      Exclude
    </PanelButton>
  );
}
