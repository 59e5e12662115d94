import { type BrandLoyalty, MAX_LOYALTY_RATE_BPS, POINTS_PER_UNIT } from '@pavilion/contract/bonus';
import { Button, Card, DataTable, TextField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import {
  BrandTag,
  confirmDone,
  Form,
  Loaded,
  moneyColumn,
  Panel,
  useBrandFilter,
  useCan,
  useForm,
  useGet,
  usePost,
} from '../../kit';
import { figureOf, required, typedFigure } from './typed-figures';

const percent = (bps: number): string => `${(bps / 100).toFixed(2)}%`;
const schema = object({ rate: required(typedFigure(0, MAX_LOYALTY_RATE_BPS / 100, 'decimal')) });

function RatePanel({
  loyalty: { brandId, rateBps },
  onClose,
}: {
  loyalty: BrandLoyalty;
  onClose: () => void;
}): ReactElement {
  const save = usePost('/admin/loyalty');
  const form = useForm({
    initialValues: { rate: (rateBps / 100).toFixed(2) },
    schema,
    async onSubmit({ rate }) {
      await save({ body: { brandId, rateBps: Math.round((figureOf(rate) ?? 0) * 100) } });
      confirmDone('Rate saved');
      onClose();
    },
  });
  return (
    <Panel title="Loyalty rate" description={<BrandTag brandId={brandId} />} onClose={onClose}>
      <Form form={form} submitLabel="Save rate">
        <TextField
          {...form.field('rate')}
          label="Returned as points, in % of a stake"
          hint={`${percent(MAX_LOYALTY_RATE_BPS)} at most, to stay below the edge of blackjack. On the exchange it is held to a quarter of the lowest commission in the book. 0 gives no points.`}
          inputMode="decimal"
        />
      </Form>
    </Panel>
  );
}

export function LoyaltyCard(): ReactElement {
  const query = useGet('/admin/loyalty', { query: { brandId: useBrandFilter() } });
  const canChange = useCan()('POST /admin/loyalty');
  const [edited, setEdited] = useState<BrandLoyalty>();
  const change = (row: BrandLoyalty): ReactElement | false =>
    canChange && (
      <Button
        size="sm"
        variant="secondary"
        aria-label={`Change the rate of ${row.brandId}`}
        onClick={() => setEdited(row)}
      >
        Change
      </Button>
    );
  return (
    <Card flush title="Loyalty points" description={`${POINTS_PER_UNIT} points convert to 1.00 of cash.`}>
      <Loaded query={query}>
        {({ items }) => (
          <DataTable
            caption="Loyalty points"
            rows={items}
            rowKey={({ brandId }) => brandId}
            columns={[
              {
                key: 'brand',
                header: 'Brand',
                primary: true,
                cell: ({ brandId }) => <BrandTag brandId={brandId} />,
              },
              { key: 'rate', header: 'Rate', align: 'end', cell: ({ rateBps }) => percent(rateBps) },
              {
                key: 'exchange',
                header: 'On the exchange',
                align: 'end',
                cell: ({ exchangeRateBps }) => percent(exchangeRateBps),
              },
              moneyColumn('paid', 'Cost so far'),
              moneyColumn('outstanding', 'Not yet converted'),
              { key: 'change', header: 'Change', hideHeader: true, align: 'end', cell: change },
            ]}
          />
        )}
      </Loaded>
      {edited && <RatePanel loyalty={edited} onClose={() => setEdited(undefined)} />}
    </Card>
  );
}
