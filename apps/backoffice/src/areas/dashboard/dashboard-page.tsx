import { Segmented, Skeleton } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import {
  DownloadButton,
  Filters,
  Loaded,
  Page,
  PeriodFields,
  Select,
  Stack,
  urlOf,
  useBrandFilter,
  useChoice,
  useFilter,
  useGet,
  usePeriod,
} from '../../kit';
import { BookView } from './book-view';
import { LedgerCheck } from './ledger-check';
import { bookKey, bookName, fullDay } from './measures';

const SPANS = ['7', '30', '90', 'custom'].map((value) => ({
  value,
  label: value === 'custom' ? 'Dates' : `${value} days`,
}));
const POLL_MS = 60_000;

const SKELETON = (
  <Stack>
    <Skeleton height={124} />
    <Skeleton height={420} />
    <Skeleton height={240} />
  </Stack>
);

export function DashboardPage(): ReactElement {
  const filter = useChoice('days', '30', SPANS);
  const span = filter.value;
  const [chosenBook, setBook] = useFilter<string>('book', '');
  const period = usePeriod();
  const query = { brandId: useBrandFilter(), ...(span === 'custom' ? period : { days: Number(span) }) };
  const report = useGet('/admin/reports/daily', { query }, { pollMs: POLL_MS });
  const { books = [], days = [] } = report.data ?? {};
  const book = books.find((each) => bookKey(each) === chosenBook) ?? books[0];
  const [first, last] = [days[0], days.at(-1)];
  return (
    <Page
      title="Dashboard"
      description={first && last ? `${fullDay(first)} to ${fullDay(last)}, in UTC days.` : 'In UTC days.'}
      actions={
        <>
          <Segmented label="Period" {...filter} />
          <DownloadButton url={urlOf('/admin/reports/daily/export', { query })} />
        </>
      }
    >
      {(span === 'custom' || books.length > 1) && (
        <Filters>
          {span === 'custom' && <PeriodFields />}
          {book && books.length > 1 && (
            <Select
              label="Currency"
              value={bookKey(book)}
              options={books.map((each) => ({ value: bookKey(each), label: bookName(each) }))}
              onChange={setBook}
            />
          )}
        </Filters>
      )}
      <Loaded query={report} skeleton={SKELETON}>
        {() =>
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
