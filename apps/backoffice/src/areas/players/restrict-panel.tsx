import { type AccountRestrictions, BANNABLE_PRODUCTS } from '@pavilion/contract/accounts';
import { MAX_ADJUSTMENT, type StaffPlayer } from '@pavilion/contract/staff';
import { Checkbox, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object } from 'yup';
import {
  confirmDone,
  FormPanel,
  givenReason,
  typedFigure,
  unitFigureOf,
  usePost,
  useRecordForm,
} from '../../kit';
import styles from './players.module.css';

type Product = AccountRestrictions['bannedProducts'][number];

export const PRODUCT_NAMES: Record<Product, string> = {
  exchange: 'Exchange',
  bookmaker: 'Bookmaker',
  fancy: 'Fancy',
  sportsbook: 'Sportsbook',
  casino: 'Own casino games',
  provider: "Providers' games",
};

const schema = object({
  percent: typedFigure(1, 100),
  max: typedFigure(0.01, MAX_ADJUSTMENT, 'decimal'),
  reason: givenReason,
});

export function RestrictPanel({
  player,
  onClose,
}: {
  player: StaffPlayer;
  onClose: () => void;
}): ReactElement {
  const { percent = null, max = null, bannedProducts = [] } = player.restrictions ?? {};
  const restrict = usePost('/admin/players/:id/restrictions');
  const form = useRecordForm({
    record: { percent, max, bannedProducts },
    valuesOf: (record) => ({
      percent: String(record.percent ?? ''),
      max: String(record.max ?? ''),
      bannedProducts: record.bannedProducts,
      reason: '',
    }),
    names: { percent: 'Stake factor', max: 'Personal maximum' },
    schema,
    async onSubmit(values, seen) {
      const figures = { percent: unitFigureOf(values.percent), max: unitFigureOf(values.max) };
      await restrict({ params: { id: player.id }, body: { ...values, ...figures, seen } });
      confirmDone('Restrictions saved');
      onClose();
    },
  });
  return (
    <FormPanel
      title={`Restrict ${player.username}`}
      description="Their slip shows the lower maximum. Open bets stand, and they can still hedge and cash out."
      onClose={onClose}
      form={form}
      submitLabel="Save restrictions"
    >
      <TextField
        label="Stake factor, in %"
        hint="Of the maximum that each market or game has for others: 10 is a tenth. Empty: the same as others."
        inputMode="numeric"
        autoComplete="off"
        {...form.field('percent')}
      />
      <TextField
        label="Personal maximum"
        hint="For any one stake, in every product. Empty: none."
        inputMode="decimal"
        autoComplete="off"
        {...form.field('max')}
      />
      <fieldset className={styles.group}>
        <legend>Banned products</legend>
        {BANNABLE_PRODUCTS.map((value) => (
          <Checkbox
            key={value}
            label={PRODUCT_NAMES[value]}
            {...form.getFieldProps({ name: 'bannedProducts', type: 'checkbox', value })}
          />
        ))}
      </fieldset>
      <TextField
        label="Reason"
        hint="Only staff read it."
        required
        autoComplete="off"
        {...form.field('reason')}
      />
    </FormPanel>
  );
}
