import {
  LIMIT_KINDS,
  LIMIT_PERIODS,
  LIMIT_WAIT_HOURS,
  MAX_LIMIT_AMOUNT,
  type ProtectionState,
} from '@pavilion/contract/protection';
import { SelectField, Switch, TextField } from '@pavilion/ui-kit';
import { Gauge } from 'lucide-react';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import {
  confirmDone,
  FieldRow,
  figureOf,
  formatDateTime,
  FormPanel,
  givenReason,
  optionsOf,
  PanelButton,
  required,
  typedFigure,
  useForm,
  usePost,
} from '../../kit';

type Limit = Pick<ProtectionState['limits'][number], 'kind' | 'period'>;

const BLANK = { ...({ kind: 'deposit', period: 'day' } as Limit), amount: '', isRemoval: false, reason: '' };

const schema = object({
  amount: string().when('isRemoval', {
    is: false,
    then: () => required(typedFigure(0, MAX_LIMIT_AMOUNT, 'decimal')),
  }),
  reason: givenReason,
});

function LimitPanel({ playerId, onClose }: { playerId: number; onClose: () => void }): ReactElement {
  const change = usePost('/admin/players/:id/limits');
  const form = useForm({
    initialValues: BLANK,
    schema,
    async onSubmit({ kind, period, isRemoval, reason, ...typed }) {
      const amount = isRemoval ? null : (figureOf(typed.amount) ?? 0);
      const { pending } = await change({ params: { id: playerId }, body: { kind, period, amount, reason } });
      const waiting = pending.find((each) => each.kind === kind && each.period === period);
      confirmDone(
        waiting
          ? `Asked for. It can be confirmed from ${formatDateTime(waiting.confirmFrom)}`
          : 'Limit saved',
      );
      onClose();
    },
  });
  return (
    <FormPanel
      title="Set a limit at the player's request"
      description={`A new or lower limit starts now. A higher one, or a removal, waits ${LIMIT_WAIT_HOURS} hours: the player then confirms it, or asks you to enter it again.`}
      onClose={onClose}
      form={form}
      submitLabel="Save limit"
    >
      <FieldRow>
        <SelectField label="Limit" options={optionsOf(LIMIT_KINDS)} {...form.field('kind')} />
        <SelectField label="Period" options={optionsOf(LIMIT_PERIODS)} {...form.field('period')} />
      </FieldRow>
      {!form.values.isRemoval && (
        <TextField label="Amount" required inputMode="decimal" autoComplete="off" {...form.field('amount')} />
      )}
      <Switch label="Remove this limit" {...form.toggle('isRemoval')} />
      <TextField
        label="How they asked"
        hint="The player can read it in the download of their data."
        required
        autoComplete="off"
        {...form.field('reason')}
      />
    </FormPanel>
  );
}

export function LimitButton({ playerId }: { playerId: number }): ReactElement {
  const panel = (close: () => void): ReactElement => <LimitPanel playerId={playerId} onClose={close} />;
  return (
    <PanelButton variant="secondary" size="sm" icon={<Gauge />} panel={panel}>
      Set a limit
    </PanelButton>
  );
}
