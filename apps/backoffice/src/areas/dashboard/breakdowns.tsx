import {
  type Figure,
  PLAYER_ORDERS,
  REPORT_FIGURES,
  type ReportBook,
  type REVENUE_GROUPINGS,
} from '@pavilion/contract/reports';
import type { Column } from '@pavilion/ui-kit';
import { ChartBar } from 'lucide-react';
import type { Key, ReactElement, ReactNode } from 'react';
import {
  BrandTag,
  Described,
  ExportButton,
  exportUrlOf,
  inWords,
  optionsOf,
  type Paged,
  PagedTable,
  PlayerLink,
  Row,
  Select,
  Stack,
  urlOf,
  useChoice,
  usePaged,
} from '../../kit';
import { figureColumns, Meanings } from './figures';
import { added, fullDay, MEASURE_IDS, totalOn } from './measures';

export interface BreakdownProps {
  /** The dashboard's figures of the same days. */
  book: ReportBook;
  days: readonly string[];
  query: { brandId?: string; book: string; from?: string; to?: string };
}

interface TableProps<Name extends Figure, Item extends Record<Name, number>> {
  title: string;
  paged: Paged<Item>;
  exportUrl: string;
  rowKey: (row: Item) => Key;
  /** The first column. */
  subject: Pick<Column<Item>, 'header' | 'cell'>;
  figures: readonly Name[];
  currency: string;
  /** Of all pages. Left out, the sum of the rows. */
  totals?: Record<Name, number>;
  choice?: ReactNode;
}

function FigureTable<Name extends Figure, Item extends Record<Name, number>>(
  props: TableProps<Name, Item>,
): ReactElement {
  const { title, paged, exportUrl, rowKey, subject, figures, currency, choice } = props;
  const rows = paged.data;
  const totalName = (paged.onNext ?? paged.onPrevious) ? 'Total of all pages' : 'Total';
  const sums = Object.fromEntries(figures.map((name) => [name, added(rows?.map((row) => row[name]) ?? [])]));
  const totals = (props.totals ?? sums) as Item;
  const columns: Column<Item>[] = [
    {
      header: subject.header,
      primary: true,
      cell: (row) => (row === totals ? totalName : subject.cell(row)),
    },
    ...figureColumns(figures, currency),
  ];
  return (
    <Stack>
      <PagedTable
        title={title}
        caption={title}
        action={
          <Row>
            {choice}
            <ExportButton url={exportUrl} />
          </Row>
        }
        paged={{ ...paged, data: rows?.length ? [...rows, totals] : rows }}
        rowKey={(row) => (row === totals ? '' : rowKey(row))}
        columns={columns.map((column) => ({
          ...column,
          cell: (row: Item) => (row === totals ? <strong>{column.cell(row)}</strong> : column.cell(row)),
        }))}
        empty={{
          icon: <ChartBar />,
          title: 'Nothing in these days',
          description: 'A bet counts once it is settled, and a payment once it is approved.',
        }}
      />
      <Meanings figures={figures} />
    </Stack>
  );
}

export function RevenueBy({
  by,
  book,
  query,
}: BreakdownProps & { by: (typeof REVENUE_GROUPINGS)[number] }): ReactElement {
  const args = { query: { ...query, by } };
  return (
    <FigureTable
      title={`Revenue by ${by}`}
      paged={usePaged('/admin/reports/revenue', args)}
      exportUrl={exportUrlOf('/admin/reports/revenue', args)}
      rowKey={({ id }) => id}
      subject={{ header: inWords(by), cell: ({ name }) => name }}
      figures={REPORT_FIGURES.revenue}
      currency={book.currency}
    />
  );
}

const ORDERS = optionsOf(PLAYER_ORDERS, {
  lost: 'Lost most',
  won: 'Won most',
  staked: 'Staked most',
  deposited: 'Deposited most',
});

export function ByPlayer({ book, query }: BreakdownProps): ReactElement {
  const order = useChoice('order', 'lost', ORDERS);
  const args = { query: { ...query, order: order.value } };
  return (
    <FigureTable
      title="Revenue by player"
      choice={<Select hideLabel label="First those who" {...order} />}
      paged={usePaged('/admin/reports/players', args)}
      exportUrl={exportUrlOf('/admin/reports/players', args)}
      rowKey={({ playerId }) => playerId}
      subject={{
        header: 'Player',
        cell: ({ playerId, username, brandId }) => (
          <Described detail={<BrandTag brandId={brandId} />}>
            {username ? <PlayerLink id={playerId}>{username}</PlayerLink> : `Former guest #${playerId}`}
          </Described>
        ),
      }}
      figures={REPORT_FIGURES.players}
      currency={book.currency}
      totals={book.totals}
    />
  );
}

export function ByMethod({ book, query }: BreakdownProps): ReactElement {
  return (
    <FigureTable
      title="Payments by method"
      paged={usePaged('/admin/reports/payment-methods', { query })}
      exportUrl={exportUrlOf('/admin/reports/payment-methods', { query })}
      rowKey={({ brandId, method }) => `${brandId} ${method}`}
      subject={{
        header: 'Method',
        cell: ({ name, brandId }) => <Described detail={<BrandTag brandId={brandId} />}>{name}</Described>,
      }}
      figures={REPORT_FIGURES.methods}
      currency={book.currency}
    />
  );
}

export function ByDay({ book, days, query: { brandId, from, to } }: BreakdownProps): ReactElement {
  const rows = days.map((day, index) => ({
    ...book.totals,
    ...Object.fromEntries(MEASURE_IDS.map((name) => [name, totalOn(book, name, index)])),
    day,
  }));
  return (
    <FigureTable
      title="Figures by day"
      paged={{
        data: rows.toReversed(),
        error: undefined,
        isFetching: false,
        refetch: () => undefined,
        page: 1,
      }}
      exportUrl={urlOf('/admin/reports/daily/export', { query: { brandId, from, to } })}
      rowKey={({ day }) => day}
      subject={{ header: 'Day', cell: ({ day }) => fullDay(day) }}
      figures={MEASURE_IDS}
      currency={book.currency}
      totals={book.totals}
    />
  );
}
