import {
  ALONE_WAIT_HOURS,
  type BrandThreshold,
  MAX_THRESHOLD,
  THRESHOLD_WINDOW_HOURS,
} from '@pavilion/contract/staff';
import { Notice, TextField } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { object } from 'yup';
import {
  confirmDone,
  figureOf,
  Form,
  formatMoney,
  Loaded,
  Panel,
  required,
  Stack,
  typedFigure,
  useBrand,
  useBrandFilter,
  useGet,
  usePost,
  useRecordForm,
} from '../../kit';

const schema = object({ threshold: required(typedFigure(0, MAX_THRESHOLD)) });

function ThresholdForm({ brandId, threshold, asked, approvers }: BrandThreshold): ReactElement {
  const { name = brandId, currency } = useBrand(brandId) ?? {};
  const save = usePost('/admin/brands/:brandId/threshold');
  const form = useRecordForm({
    record: { threshold },
    valuesOf: (record) => ({ threshold: String(record.threshold) }),
    schema,
    async onSubmit(values, seen) {
      const saved = await save({
        params: { brandId },
        body: { threshold: figureOf(values.threshold) ?? 0, seen },
      });
      confirmDone(saved.asked ? 'Sent to a second person' : 'Threshold saved');
    },
  });
  const isRaise = (figureOf(form.values.threshold) ?? 0) > threshold;
  return (
    <Form form={form} submitLabel={isRaise ? `Ask to raise it for ${name}` : `Save for ${name}`}>
      <TextField
        label={`Threshold of ${name}`}
        inputMode="numeric"
        autoComplete="off"
        trailing={currency}
        hint={
          approvers < 2 &&
          `Only one account can approve here. It confirms its own requests after ${ALONE_WAIT_HOURS} hours.`
        }
        {...form.field('threshold')}
      />
      {asked && (
        <Notice tone="warning">
          A raise to {formatMoney(asked.threshold, currency)} waits for a second person. Until then it is{' '}
          {formatMoney(threshold, currency)}.
        </Notice>
      )}
    </Form>
  );
}

export function ThresholdsPanel({ onClose }: { onClose: () => void }): ReactElement {
  const thresholds = useGet('/admin/thresholds', { query: { brandId: useBrandFilter() } });
  return (
    <Panel
      title="Thresholds"
      description={`Above this, a player's payouts or adjustments within ${THRESHOLD_WINDOW_HOURS} hours need a second person. Lowering it applies at once. Raising it needs a second person too.`}
      onClose={onClose}
    >
      <Loaded query={thresholds}>
        {(brands) => (
          <Stack>
            {brands.length === 0 && <Notice>A brand has a threshold once it is published.</Notice>}
            {brands.map((brand) => (
              <ThresholdForm key={brand.brandId} {...brand} />
            ))}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
