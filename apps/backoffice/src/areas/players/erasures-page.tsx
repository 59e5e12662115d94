import { type BrandRetention, type PlayerErasure, RETENTION_YEARS } from '@pavilion/contract/staff';
import { Card, type Column, TextField } from '@pavilion/ui-kit';
import { Eraser } from 'lucide-react';
import type { ReactElement } from 'react';
import { object } from 'yup';
import {
  brandColumn,
  Columns,
  confirmDone,
  Described,
  Filters,
  Form,
  optionsOf,
  Page,
  PagedTable,
  PlayerLink,
  required,
  Select,
  StatusBadge,
  typedFigure,
  unitFigureOf,
  useBrand,
  useBrandFilter,
  useCan,
  useChoice,
  useGet,
  useList,
  usePost,
  useRecordForm,
  When,
} from '../../kit';

const STATUSES = optionsOf(['all', 'waiting', 'overdue', 'erased'] as const);
const schema = object({ years: required(typedFigure(RETENTION_YEARS.min, RETENTION_YEARS.max)) });

const COLUMNS: Column<PlayerErasure>[] = [
  {
    header: 'Player',
    primary: true,
    cell: ({ playerId, username, reason }) => (
      <Described detail={reason}>
        <PlayerLink id={playerId}>{username}</PlayerLink>
      </Described>
    ),
  },
  brandColumn,
  {
    header: 'Asked',
    cell: ({ askedAt, askedBy }) => (
      <Described detail={askedBy}>
        <When at={askedAt} />
      </Described>
    ),
  },
  { header: 'Due or done', cell: ({ dueAt, erasedAt }) => <When at={erasedAt ?? dueAt} /> },
  { header: 'Status', cell: ({ erasedAt }) => <StatusBadge status={erasedAt ? 'done' : 'pending'} /> },
  { header: 'In its way', cell: ({ waitsFor }) => waitsFor.join('; ') },
];

function RetentionCard({ brandId, years }: BrandRetention): ReactElement {
  const save = usePost('/admin/brands/:brandId/retention');
  const form = useRecordForm({
    record: { years },
    valuesOf: (record) => ({ years: String(record.years) }),
    schema,
    async onSubmit(values, seen) {
      await save({ params: { brandId }, body: { years: unitFigureOf(values.years) ?? years, seen } });
      confirmDone('Retention period saved');
    },
  });
  const title = `Retention at ${useBrand(brandId)?.name ?? brandId}`;
  if (!useCan()('POST /admin/brands/:brandId/retention'))
    return <Card title={title}>Years to keep records: {years}. An admin can change it.</Card>;
  return (
    <Card title={title}>
      <Form form={form} submitLabel="Save period">
        <TextField
          label="Years to keep records"
          hint="From the request. A longer period also puts back those that wait; a shorter one brings none forward."
          inputMode="numeric"
          {...form.field('years')}
        />
      </Form>
    </Card>
  );
}

export function ErasuresPage(): ReactElement {
  const brandId = useBrandFilter();
  const shown = useChoice('status', 'all', STATUSES);
  const query = { brandId, status: shown.value === 'all' ? undefined : shown.value };
  const erasures = useList('/admin/erasures', { query }, { dated: 'Asked' });
  const periods = useGet('/admin/retention', { query: { brandId } }).data?.items ?? [];
  return (
    <Page title="Erasures" description="With real money, each waits for its brand's retention period.">
      <Filters>
        <Select label="Show" {...shown} />
      </Filters>
      <PagedTable
        paged={erasures}
        caption="Erasures"
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={{ icon: <Eraser />, title: 'No erasures', description: 'Erase a player from their own page.' }}
      />
      {periods.length > 0 && (
        <Columns>
          {periods.map((period) => (
            <RetentionCard key={period.brandId} {...period} />
          ))}
        </Columns>
      )}
    </Page>
  );
}
