import type { StaffPlayer } from '@pavilion/contract/staff';
import { TextField } from '@pavilion/ui-kit';
import { Pencil, Smartphone } from 'lucide-react';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import {
  confirmDone,
  FormPanel,
  givenReason,
  PanelButton,
  required,
  Row,
  useCan,
  useForm,
  usePost,
  useRecordForm,
} from '../../kit';

interface Props {
  player: StaffPlayer;
  onClose: () => void;
}

function DetailsPanel({ player: { id, username, name, email }, onClose }: Props): ReactElement {
  const correct = usePost('/admin/players/:id/details');
  const form = useRecordForm({
    record: { name, email },
    valuesOf: (record) => ({ name: record.name, email: record.email ?? '', reason: '' }),
    schema: object({ name: required(string()), reason: givenReason }),
    async onSubmit(values, seen) {
      await correct({ params: { id }, body: { ...values, seen } });
      confirmDone('Details corrected');
      onClose();
    },
  });
  return (
    <FormPanel
      title={`Correct the details of ${username}`}
      description="The player is told. A verified name or address is corrected in its identity check."
      onClose={onClose}
      form={form}
      submitLabel="Save details"
    >
      <TextField label="Name" required autoComplete="off" {...form.field('name')} />
      <TextField label="Email" inputMode="email" autoComplete="off" {...form.field('email')} />
      <TextField label="Reason" required autoComplete="off" {...form.field('reason')} />
    </FormPanel>
  );
}

function PhonePanel({ player: { id, username, phone }, onClose }: Props): ReactElement {
  const change = usePost('/admin/players/:id/phone');
  const form = useForm({
    initialValues: { phone: '', reason: '' },
    schema: object({ phone: required(string()), reason: givenReason }),
    async onSubmit(body) {
      await change({ params: { id }, body });
      confirmDone('Number changed');
      onClose();
    },
  });
  return (
    <FormPanel
      title={`Change the number of ${username}`}
      description="Whoever has the new number can reset the password, so make sure first that it is the player who asks."
      onClose={onClose}
      form={form}
      submitLabel="Save number"
    >
      <TextField
        label="New number"
        hint={`It is now ${phone}. For another country, begin with + and its code.`}
        inputMode="tel"
        required
        autoComplete="off"
        {...form.field('phone')}
      />
      <TextField label="Reason" required autoComplete="off" {...form.field('reason')} />
    </FormPanel>
  );
}

export function CorrectButtons({ player }: { player: StaffPlayer }): ReactElement {
  const can = useCan();
  const small = { variant: 'secondary', size: 'sm' } as const;
  return (
    <Row>
      {can('POST /admin/players/:id/details') && (
        <PanelButton
          {...small}
          icon={<Pencil />}
          panel={(close) => <DetailsPanel player={player} onClose={close} />}
        >
          Correct
        </PanelButton>
      )}
      {can('POST /admin/players/:id/phone') && (
        <PanelButton
          {...small}
          icon={<Smartphone />}
          panel={(close) => <PhonePanel player={player} onClose={close} />}
        >
          Change number
        </PanelButton>
      )}
    </Row>
  );
}
