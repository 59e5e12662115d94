import { FIGURES, type ReportBook } from '@pavilion/contract/reports';
import { BarChart, Card, DataTable, EmptyState, LineChart } from '@pavilion/ui-kit';
import { ChartBar } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { brandColumn, Columns, formatMoney, inWords, Stack, useFilter } from '../../kit';
import styles from './dashboard.module.css';
import { DayChart } from './day-chart';
import { figureColumns } from './figures';
import { formatMeasure, type Measure, MEASURE_IDS, totalOn } from './measures';
import { NetRevenue } from './net-revenue';

function Trend({ values }: { values: number[] }): ReactElement {
  return values.some(Boolean) ? <LineChart label="" values={values} /> : <svg className={styles.flat} />;
}

function ByProduct({ book: { products, currency } }: { book: ReportBook }): ReactElement {
  const chartOf = (measure: 'turnover' | 'revenue'): ReactElement => (
    <div>
      <h3 className={styles.subheading}>{FIGURES[measure].name}</h3>
      <BarChart
        label={`${FIGURES[measure].name} by product`}
        bars={products.map((row) => ({
          label: inWords(row.product),
          value: row[measure],
          text: formatMoney(row[measure], currency),
        }))}
      />
    </div>
  );
  return (
    <Card title="By product">
      {products.length === 0 ? (
        <EmptyState
          icon={<ChartBar />}
          title="No bet was settled in these days"
          description="A bet counts once its market or round is settled."
        />
      ) : (
        <div className={styles.products}>
          {chartOf('turnover')}
          {chartOf('revenue')}
        </div>
      )}
    </Card>
  );
}

/** The brands of one currency and money mode. */
export function BookView({
  book,
  days,
  check,
}: {
  book: ReportBook;
  days: readonly string[];
  check: ReactNode;
}): ReactElement {
  const [measure, setMeasure] = useFilter<Measure>('measure', 'turnover', MEASURE_IDS);
  return (
    <>
      <div className={styles.tiles} role="group" aria-label="The figure to chart">
        {MEASURE_IDS.map((id) => (
          <button
            key={id}
            type="button"
            className={styles.tile}
            aria-pressed={id === measure}
            onClick={() => setMeasure(id)}
          >
            <span className={styles.name}>{FIGURES[id].name}</span>
            <span className={styles.total}>{formatMeasure(id, book.totals[id], book.currency)}</span>
            <span className={styles.trend} aria-hidden>
              <Trend values={days.map((_, index) => totalOn(book, id, index))} />
            </span>
          </button>
        ))}
      </div>
      <Card title={`${FIGURES[measure].name} by day`} description={FIGURES[measure].meaning}>
        <DayChart book={book} days={days} measure={measure} />
      </Card>
      <Card flush title="By brand">
        <DataTable
          caption="The period's totals by brand"
          rows={book.brands.map(({ brandId, totals }) => ({ brandId, ...totals }))}
          rowKey={({ brandId }) => brandId}
          columns={[{ ...brandColumn, primary: true }, ...figureColumns(MEASURE_IDS, book.currency)]}
        />
      </Card>
      <Columns>
        <Stack>
          <NetRevenue book={book} />
          <ByProduct book={book} />
        </Stack>
        {check}{' '}
      </Columns>
    </>
  );
}
