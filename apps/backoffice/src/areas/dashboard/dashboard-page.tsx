import { bookKey } from '@pavilion/contract/reports';
import { Skeleton } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { ExportButton, Filters, Loaded, Page, PeriodFields, Stack, urlOf, useGet } from '../../kit';
import { BookView } from './book-view';
import { LedgerCheck } from './ledger-check';
import { FIRST_SPAN, periodInWords, useReportDays, useScope } from './scope';

const POLL_MS = 60_000;

const SKELETON = (
  <Stack>
    <Skeleton height={124} />
    <Skeleton height={420} />
    <Skeleton height={240} />
  </Stack>
);

export function DashboardPage(): ReactElement {
  const scope = useScope();
  const query = { brandId: scope.query.brandId, ...useReportDays() };
  const report = useGet('/admin/reports/daily', { query }, { pollMs: POLL_MS });
  const book = report.data?.books.find((each) => bookKey(each) === scope.query.book);
  return (
    <Page
      title="Dashboard"
      description={periodInWords(report.data?.days, scope)}
      actions={<ExportButton url={urlOf('/admin/reports/daily/export', { query })} />}
    >
      <Filters>
        <PeriodFields fallback={FIRST_SPAN} />
        {scope.field}
      </Filters>
      <Loaded query={report} skeleton={SKELETON}>
        {({ days }) =>
          book && (
            <Stack>
              <BookView book={book} days={days} check={<LedgerCheck book={bookKey(book)} />} />
            </Stack>
          )
        }
      </Loaded>
    </Page>
  );
}
