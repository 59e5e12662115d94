import { type BrandLoyalty, MAX_LOYALTY_RATE_BPS, POINTS_PER_UNIT } from '@pavilion/contract/bonus';
import { Card, DataTable, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import {
  brandColumn,
  BrandTag,
  buttonColumn,
  confirmDone,
  FormPanel,
  Loaded,
  moneyColumn,
  useBrandFilter,
  useCan,
  useGet,
  usePost,
  useRecordForm,
  unitFigureOf,
  required,
  typedFigure,
} from '../../kit';

const percent = (bps: number): string => `${(bps / 100).toFixed(2)}%`;
const schema = object({ rate: required(typedFigure(0, MAX_LOYALTY_RATE_BPS / 100, 'decimal')) });

function RatePanel({ loyalty, onClose }: { loyalty: BrandLoyalty; onClose: () => void }): ReactElement {
  const { brandId, rateBps } = loyalty;
  const save = usePost('/admin/loyalty');
  const form = useRecordForm({
    record: { rateBps },
    valuesOf: (seen) => ({ rate: (seen.rateBps / 100).toFixed(2) }),
    schema,
    async onSubmit({ rate }, seen) {
      await save({ body: { brandId, rateBps: Math.round((unitFigureOf(rate) ?? 0) * 100), seen } });
      confirmDone('Rate saved');
      onClose();
    },
  });
  return (
    <FormPanel
      title="Loyalty rate"
      description={<BrandTag brandId={brandId} />}
      onClose={onClose}
      form={form}
      submitLabel="Save rate"
    >
      <TextField
        {...form.field('rate')}
        label="Returned as points, in % of a stake"
        hint={`${percent(MAX_LOYALTY_RATE_BPS)} at most, to stay below the edge of blackjack. On the exchange it is held to a quarter of the lowest commission in the book. 0 gives no points.`}
        inputMode="decimal"
      />
    </FormPanel>
  );
}

export function LoyaltyCard(): ReactElement {
  const query = useGet('/admin/loyalty', { query: { brandId: useBrandFilter() } });
  const canChange = useCan()('POST /admin/loyalty');
  const [edited, setEdited] = useState<BrandLoyalty>();

  return (
    <Card flush title="Loyalty points" description={`${POINTS_PER_UNIT} points convert to 1.00 of cash.`}>
      <Loaded query={query}>
        {({ items }) => (
          <DataTable
            caption="Loyalty points"
            rows={items}
            rowKey={({ brandId }) => brandId}
            columns={[
              { ...brandColumn, primary: true },
              { header: 'Rate', align: 'end', cell: ({ rateBps }) => percent(rateBps) },
              {
                header: 'On the exchange',
                align: 'end',
                cell: ({ exchangeRateBps }) => percent(exchangeRateBps),
              },
              moneyColumn('paid', 'Cost so far'),
              moneyColumn('outstanding', 'Not yet converted'),
              buttonColumn<BrandLoyalty>(
                'Change',
                ({ brandId }) => canChange && `the rate of ${brandId}`,
                setEdited,
              ),
            ]}
          />
        )}
      </Loaded>
      {edited && <RatePanel loyalty={edited} onClose={() => setEdited(undefined)} />}
    </Card>
  );
}
