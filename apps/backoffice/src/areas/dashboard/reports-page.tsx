import { bookKey } from '@pavilion/contract/reports';
import { Tabs } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { Filters, Loaded, Page, PeriodFields, useChoice, useGet } from '../../kit';
import { type BreakdownProps, ByDay, ByMethod, ByPlayer, RevenueBy } from './breakdowns';
import styles from './dashboard.module.css';
import { FIRST_SPAN, periodInWords, useReportDays, useScope } from './scope';

const VIEWS = {
  product: ['Products', (props) => <RevenueBy by="product" {...props} />],
  sport: ['Sports', (props) => <RevenueBy by="sport" {...props} />],
  game: ['Games', (props) => <RevenueBy by="game" {...props} />],
  player: ['Players', ByPlayer],
  method: ['Payment methods', ByMethod],
  day: ['Days', ByDay],
} satisfies Record<string, [label: string, view: (props: BreakdownProps) => ReactElement]>;

const TABS = Object.entries(VIEWS).map(([value, [label]]) => ({ value: value as keyof typeof VIEWS, label }));

export function ReportsPage(): ReactElement {
  const scope = useScope();
  const { value, onChange } = useChoice('by', 'product', TABS);
  const report = useGet('/admin/reports/daily', {
    query: { brandId: scope.query.brandId, ...useReportDays() },
  });
  const book = report.data?.books.find((each) => bookKey(each) === scope.query.book);
  const [, View] = VIEWS[value];
  return (
    <Page title="Reports" description={periodInWords(report.data?.days, scope)}>
      <Filters>
        <PeriodFields fallback={FIRST_SPAN} />
        {scope.field}
      </Filters>
      <Tabs label="Split by" value={value} tabs={TABS} panelClassName={styles.panel} onChange={onChange}>
        <Loaded query={report}>
          {({ days }) =>
            book && (
              <View book={book} days={days} query={{ ...scope.query, from: days[0], to: days.at(-1) }} />
            )
          }
        </Loaded>
      </Tabs>
    </Page>
  );
}
