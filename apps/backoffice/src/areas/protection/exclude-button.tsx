import { STAFF_TEXT_MAX } from '@pavilion/contract';
import { EXCLUSION_CHOICES, MIN_EXCLUSION_MONTHS } from '@pavilion/contract/protection';
import { Button, SelectField, TextField } from '@pavilion/ui-kit';
import { Ban } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { object, string } from 'yup';
import { confirmDone, Form, Panel, useForm, usePost } from '../../kit';

const LENGTHS = EXCLUSION_CHOICES.map((months) => ({ value: String(months), label: `${months} months` }));
const schema = object({
  reason: string()
    .trim()
    .required('Give a reason.')
    .max(STAFF_TEXT_MAX.reason, `${STAFF_TEXT_MAX.reason} characters at most.`),
});

export function ExcludeButton({ playerId }: { playerId: number }): ReactElement {
  const exclude = usePost('/admin/players/:id/exclude');
  const [isOpen, setOpen] = useState(false);
  const form = useForm({
    initialValues: { months: String(MIN_EXCLUSION_MONTHS), reason: '' },
    schema,
    async onSubmit({ months, reason }, { resetForm }) {
      await exclude({ params: { id: playerId }, body: { months: Number(months), reason } });
      confirmDone('Player excluded');
      resetForm();
      setOpen(false);
    },
  });
  return (
    <>
      <Button variant="secondary" size="sm" icon={<Ban />} onClick={() => setOpen(true)}>
        Exclude
      </Button>
      {isOpen && (
        <Panel
          title="Exclude this player"
          description="It starts now, and nobody can end it early. It covers their phone number on every brand."
          onClose={() => setOpen(false)}
        >
          <Form form={form} submitLabel="Exclude the player" danger>
            <SelectField label="Length" options={LENGTHS} {...form.field('months')} />
            <TextField
              label="Reason"
              hint="The player can read it in the download of their data."
              required
              autoComplete="off"
              {...form.field('reason')}
            />
          </Form>
        </Panel>
      )}
    </>
  );
}
