import {
  type BrandThresholds,
  MAX_RISK_THRESHOLD,
  RISK_THRESHOLDS,
  type RiskThreshold,
} from '@pavilion/contract/risk';
import { TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import {
  brandOptions,
  confirmDone,
  figureOf,
  Form,
  Loaded,
  Panel,
  required,
  Select,
  Stack,
  typedFigure,
  useBrand,
  useBrandFilter,
  useGet,
  usePost,
  useRecordForm,
  useStaff,
} from '../../kit';

const NAMES: Record<RiskThreshold, string> = {
  largeDeposits: 'Large deposits',
  moneyPassed: 'Money passed',
  littlePlayHold: 'Hold after little play',
};
const HINTS: Record<RiskThreshold, string> = {
  largeDeposits: 'A player who deposits more than this within 24 hours raises an alert.',
  moneyPassed:
    'What one player must pass to another within 30 days. Between linked accounts, 40% of it is enough.',
  littlePlayHold: 'Withdrawing this much of unplayed deposits holds the payout. Less only informs you.',
};

const forEach = <Value,>(valueOf: (name: RiskThreshold) => Value): Record<RiskThreshold, Value> =>
  Object.fromEntries(RISK_THRESHOLDS.map((name) => [name, valueOf(name)])) as Record<RiskThreshold, Value>;

const schema = object(forEach(() => required(typedFigure(0.01, MAX_RISK_THRESHOLD, 'decimal'))));

function ThresholdsForm({
  brandId,
  thresholds,
  onSaved,
}: BrandThresholds & { onSaved: () => void }): ReactElement {
  const save = usePost('/admin/alert-thresholds');
  const currency = useBrand(brandId)?.currency;
  const form = useRecordForm({
    record: thresholds,
    valuesOf: (seen) => forEach((name) => seen[name].toFixed(2)),
    names: NAMES,
    schema,
    async onSubmit(typed, seen) {
      await save({ body: { brandId, thresholds: forEach((name) => figureOf(typed[name]) ?? 0), seen } });
      confirmDone('Thresholds saved');
      onSaved();
    },
  });
  return (
    <Form form={form} submitLabel="Save thresholds">
      {RISK_THRESHOLDS.map((name) => (
        <TextField
          key={name}
          {...form.field(name)}
          label={`${NAMES[name]}, in ${currency}`}
          hint={HINTS[name]}
          inputMode="decimal"
        />
      ))}
    </Form>
  );
}

export function ThresholdsPanel({ onClose }: { onClose: () => void }): ReactElement {
  const { brands } = useStaff();
  const [brandId, setBrandId] = useState(useBrandFilter() ?? brands[0]?.id ?? '');
  const query = useGet('/admin/alert-thresholds', { query: { brandId } });
  return (
    <Panel
      title="Thresholds"
      description="They apply from the next deposit, bet or withdrawal."
      onClose={onClose}
    >
      <Stack>
        <Select label="Brand" value={brandId} onChange={setBrandId} options={brandOptions(brands)} />
        <Loaded query={query}>
          {({ items }) =>
            items.map((each) => <ThresholdsForm key={each.brandId} {...each} onSaved={onClose} />)
          }
        </Loaded>
      </Stack>
    </Panel>
  );
}
