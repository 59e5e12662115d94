import { BONUS_LIMITS, BONUS_PRODUCTS, type BonusProduct } from '@pavilion/contract/bonus';
import { amount, amountFromWire, amountToNumber } from '@pavilion/money';
import { SelectField, TextField } from '@pavilion/ui-kit';
import { Gift } from 'lucide-react';
import type { ReactElement } from 'react';
import { object } from 'yup';
import {
  confirmDone,
  Facts,
  FieldRow,
  FormPanel,
  givenReason,
  Money,
  optionsOf,
  PanelButton,
  type PlayerPanelProps,
  required,
  typedFigure,
  unitFigureOf,
  useBrand,
  useForm,
  usePostOnce,
} from '../../kit';

const schema = object({
  amount: required(typedFigure(0.01, BONUS_LIMITS.amount, 'decimal')),
  rollover: required(typedFigure(1, BONUS_LIMITS.rollover)),
  days: required(typedFigure(1, BONUS_LIMITS.days)),
  reason: givenReason,
});

const figure = (typed: string): number => unitFigureOf(typed) ?? 0;

function GrantPanel({ player, onClose }: PlayerPanelProps & { onClose: () => void }): ReactElement {
  const grant = usePostOnce('/admin/players/:id/bonuses');
  const product: BonusProduct = useBrand(player.brandId)?.features.includes('casino') ? 'casino' : 'sports';
  const form = useForm({
    initialValues: { product, amount: '', rollover: '5', days: '14', reason: '' },
    schema,
    async onSubmit(values) {
      const figures = {
        amount: figure(values.amount),
        rollover: figure(values.rollover),
        days: figure(values.days),
      };
      await grant({ params: { id: player.id }, body: { ...values, ...figures } });
      confirmDone('Bonus granted');
      onClose();
    },
  });
  const [given, times] = [figure(form.values.amount), figure(form.values.rollover)];
  const isInRange = given <= BONUS_LIMITS.amount && Number.isInteger(times) && times <= BONUS_LIMITS.rollover;
  const toStake = isInRange ? amountToNumber(amount(amountFromWire(given) * BigInt(times))) : 0;
  return (
    <FormPanel
      title={`Grant ${player.username} a bonus`}
      description="It is locked until they have staked its rollover, at odds of 1.5 or more. They are told, and can cancel it."
      onClose={onClose}
      form={form}
      meaning={player.username}
      submitLabel="Grant the bonus"
    >
      <FieldRow>
        <TextField label="Amount" required inputMode="decimal" autoComplete="off" {...form.field('amount')} />
        <SelectField label="Product" options={optionsOf(BONUS_PRODUCTS)} {...form.field('product')} />
      </FieldRow>
      <FieldRow>
        <TextField label="Rollover multiple" required inputMode="numeric" {...form.field('rollover')} />
        <TextField label="Days to finish" required inputMode="numeric" {...form.field('days')} />
      </FieldRow>
      <TextField
        label="Reason"
        hint="Only staff read it."
        required
        autoComplete="off"
        {...form.field('reason')}
      />
      <Facts facts={{ 'To stake': <Money value={toStake} currency={player.currency} /> }} />
    </FormPanel>
  );
}

export function GrantButton({ player }: PlayerPanelProps): ReactElement {
  const panel = (close: () => void): ReactElement => <GrantPanel player={player} onClose={close} />;
  return (
    <PanelButton variant="secondary" size="sm" icon={<Gift />} panel={panel}>
      Grant a bonus
    </PanelButton>
  );
}
