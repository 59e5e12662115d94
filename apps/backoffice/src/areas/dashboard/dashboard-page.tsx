import { Skeleton } from '@pavilion/ui-kit';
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
  useFilter,
  useGet,
  usePeriod,
} from '../../kit';
import { BookView } from './book-view';
import { LedgerCheck } from './ledger-check';
import { bookKey, bookName, fullDay } from './measures';

const POLL_MS = 60_000;

const SKELETON = (
  <Stack>
    <Skeleton height={124} />
    <Skeleton height={420} />
    <Skeleton height={240} />
  </Stack>
);

export function DashboardPage(): ReactElement {
  const [chosenBook, setBook] = useFilter<string>('book', '');
  const period = usePeriod('30');
  const query = { brandId: useBrandFilter(), ...period };
  const report = useGet('/admin/reports/daily', { query }, { pollMs: POLL_MS });
  const { books = [], days = [] } = report.data ?? {};
  const book = books.find((each) => bookKey(each) === chosenBook) ?? books[0];
  const [first, last] = [days[0], days.at(-1)];
  return (
    <Page
      title="Dashboard"
      description={first && last ? `${fullDay(first)} to ${fullDay(last)}, in UTC days.` : 'In UTC days.'}
      actions={<DownloadButton url={urlOf('/admin/reports/daily/export', { query })} />}
    >
      <Filters>
        <PeriodFields fallback="30" />
        {book && books.length > 1 && (
          <Select
            label="Currency"
            value={bookKey(book)}
            options={books.map((each) => ({ value: bookKey(each), label: bookName(each) }))}
            onChange={setBook}
          />
        )}
      </Filters>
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
