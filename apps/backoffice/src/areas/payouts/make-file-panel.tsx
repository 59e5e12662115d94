import { MAX_PAYOUT_FILE_ROWS, type PayoutBatch, type PayoutFileFormat } from '@pavilion/contract/cashier';
import { EmptyState, Notice, Segmented, TextField } from '@pavilion/ui-kit';
import { FilePlus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { object, type Schema } from 'yup';
import {
  confirmDone,
  Form,
  formatMoney,
  Loaded,
  optionsOf,
  Panel,
  PanelButton,
  required,
  Select,
  showFailure,
  Stack,
  textUpTo,
  useBrandFilter,
  useForm,
  useGet,
  usePost,
  useStaff,
} from '../../kit';
import { filePath } from './file-link';
import { FORMAT_NAMES, payoutCount } from './wording';

const keyOf = ({ brandId, method, currency, formats }: PayoutBatch): string =>
  [brandId, method, currency, ...formats].join(' ');

const payerSchema = object({ name: required(textUpTo(70)), iban: required(textUpTo(60)), bic: textUpTo(30) });

function BatchForm({ batch, onClose }: { batch: PayoutBatch; onClose: () => void }): ReactElement {
  const { ids, formats, moneyMode, payer, count, total, currency } = batch;
  const make = usePost('/admin/payout-files');
  const navigate = useNavigate();
  const [format, setFormat] = useState<PayoutFileFormat>(formats.at(-1) ?? 'csv');
  const needsPayer = format === 'sepa' && moneyMode === 'real';
  const form = useForm({
    initialValues: { name: payer?.name ?? '', iban: payer?.iban ?? '', bic: payer?.bic ?? '' },
    schema: needsPayer ? payerSchema : (object() as Schema),
    async onSubmit({ bic, ...account }) {
      const from = needsPayer ? { ...account, bic: bic.trim() || undefined } : undefined;
      const { id } = await make({ body: { ids, format, payer: from } }).catch(
        (error: { status?: number }) => {
          // This form goes if a colleague took all of its payouts.
          if (error.status === 409) showFailure(error);
          throw error;
        },
      );
      confirmDone('File made');
      onClose();
      await navigate(filePath(id));
    },
  });
  return (
    <Form
      form={form}
      meaning={ids.join()}
      submitLabel={`Claim ${payoutCount(count)}, ${formatMoney(total, currency)}`}
    >
      {formats.length > 1 && (
        <Segmented
          block
          label="Format"
          options={optionsOf(formats, FORMAT_NAMES)}
          value={format}
          onChange={setFormat}
        />
      )}
      {needsPayer && (
        <>
          <TextField label="Paying account's holder" required autoComplete="off" {...form.field('name')} />
          <TextField label="Its IBAN" required autoComplete="off" {...form.field('iban')} />
          <TextField
            label="Its BIC"
            hint="Only if your bank asks for it."
            autoComplete="off"
            {...form.field('bic')}
          />
        </>
      )}
      {moneyMode === 'play' && (
        <Notice tone="warning">This is play money. The file says so: give it to no bank.</Notice>
      )}
    </Form>
  );
}

function MakeFilePanel({ onClose }: { onClose: () => void }): ReactElement {
  const { brands } = useStaff();
  const query = useGet(
    '/admin/payouts/batches',
    { query: { brandId: useBrandFilter() } },
    { isAfresh: true },
  );
  const [chosen, choose] = useState('');
  const labelOf = ({ brandId, method, count }: PayoutBatch): string =>
    `${brands.find(({ id }) => id === brandId)?.name ?? brandId}: ${method}, ${payoutCount(count)}`;
  return (
    <Panel
      title="Make a payout file"
      description="Its payouts are claimed for it, so that nobody pays them by hand or puts them in another file."
      onClose={onClose}
    >
      <Loaded query={query}>
        {({ batches, held, hasMore }) => {
          const batch = batches.find((each) => keyOf(each) === chosen) ?? batches[0];
          return (
            <Stack>
              {held > 0 && <Notice tone="warning">Left out while on hold: {payoutCount(held)}.</Notice>}
              {hasMore && (
                <Notice>
                  These are the oldest {MAX_PAYOUT_FILE_ROWS}. The rest follow once they are claimed.
                </Notice>
              )}
              {batch ? (
                <>
                  <Select
                    label="Payouts"
                    value={keyOf(batch)}
                    options={batches.map((each) => ({ value: keyOf(each), label: labelOf(each) }))}
                    onChange={choose}
                  />
                  <BatchForm key={keyOf(batch)} batch={batch} onClose={onClose} />
                </>
              ) : (
                <EmptyState icon={<FilePlus />} title="No unclaimed payout can go in a file" />
              )}
            </Stack>
          );
        }}
      </Loaded>
    </Panel>
  );
}

export const MakeFileButton = (): ReactElement => (
  <PanelButton icon={<FilePlus />} panel={(close) => <MakeFilePanel onClose={close} />}>
    Make a file
  </PanelButton>
);
