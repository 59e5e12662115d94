import { endOfDay, startOfDay } from '@pavilion/contract';
import { type DailyReport, FIGURES, REPORT_FIGURES, type ReportBook } from '@pavilion/contract/reports';
import { rowsOf } from '@pavilion/database';
import type { CsvRow } from '@pavilion/http';
import type { BrandDirectory } from '@pavilion/ports';
import { sql } from 'kysely';
import type { Book } from './books';
import { type DayRange, daysIn } from './days';
import { cellsOf, figuresOf, groupBy, type Part } from './figures';
import { visitsAddedBy } from './totals/active-players';
import { type Current, figuresIn, SUMS } from './totals/current';
import { activeIn } from './totals/figure-sums';
import { brandsOf, dayOf } from './totals/stretch';

/** A null day is the whole period. Only the whole period is split by product. */
type Row = Part & { brandId: string; day: string | null; product?: string };

export interface DailyFigures {
  readonly days: string[];
  /** With no day, for the whole period. */
  of(brandId: string, day?: string): Part[];
  byProduct(brandIds: readonly string[]): Map<string, Part[]>;
  timeZoneOf(brandId: string): string;
}

const DAY = sql`to_char(day, 'YYYY-MM-DD') as day`;

function playersIn(
  { db, brandIds, cursors, fresh, now }: Current,
  { first, last }: DayRange,
): Promise<Row[]> {
  const zones = [...new Set(['UTC', ...cursors.map(({ timeZone }) => timeZone)])];
  const from = new Date(Math.min(...zones.map((zone) => startOfDay(first, zone).getTime())));
  const until = new Date(Math.max(...zones.map((zone) => endOfDay(last, zone).getTime())));
  const inRange = sql`day between ${first}::date and ${last}::date`;
  return rowsOf(
    db,
    sql<Row>`
      select brand_id as "brandId", ${DAY}, sum(registered)::bigint as registrations,
        coalesce(sum(players) filter (where previous_day < ${first}::date or is_daily), 0)::bigint as "activePlayers"
      from (
        select brand_id, case when is_daily then day end as day, is_daily, previous_day, players, registered
        from (
          select *, 0 as registered from daily_visits where brand_id = any(${brandIds}::text[])
          union all select *, 0 from ${visitsAddedBy(activeIn(fresh.wagers))} as fresh
          union all select ${dayOf('created_at')}, brand_id, null, 0, count(*) from ${brandsOf(cursors, now)}, lateral (
            select created_at from players
            where brand_id = brand.brand_id and not is_demo and created_at >= ${from} and created_at < ${until} offset 0) as joined
          group by 1, 2
        ) as counts, (values (true), (false)) as spans(is_daily) where ${inRange}
      ) as parts group by 1, 2`,
  );
}

export async function readDailyFigures(current: Current, range: DayRange): Promise<DailyFigures> {
  const money = await rowsOf(
    current.db,
    sql<Row>`
      select brand_id as "brandId", ${DAY}, item as product, ${SUMS} from ${figuresIn(current, ['all', 'product'], range)}
      group by brand_id, item, grouping sets (day, ()) having item = '' or grouping(day) = 1`,
  );
  const rows = [...money, ...(await playersIn(current, range))];
  const byDay = groupBy(
    rows.filter(({ product }) => !product),
    ({ brandId, day }) => `${brandId} ${day ?? ''}`,
  );
  return {
    days: daysIn(range),
    of: (brandId, day = '') => byDay.get(`${brandId} ${day}`) ?? [],
    byProduct: (brandIds) =>
      groupBy(
        rows.filter(({ brandId, product }) => product && brandIds.includes(brandId)),
        ({ product = '' }) => product,
      ),
    timeZoneOf: (brandId) => current.cursors.find((cursor) => cursor.brandId === brandId)?.timeZone ?? 'UTC',
  };
}

function reportOn({ brandIds, ...denomination }: Book, figures: DailyFigures): ReportBook {
  const names = REPORT_FIGURES.daily;
  return {
    ...denomination,
    totals: figuresOf(
      names,
      brandIds.flatMap((brandId) => figures.of(brandId)),
    ),
    brands: brandIds.map((brandId) => ({
      brandId,
      timeZone: figures.timeZoneOf(brandId),
      totals: figuresOf(names, figures.of(brandId)),
      days: figures.days.map((day) => figuresOf(names, figures.of(brandId, day))),
    })),
    products: [...figures.byProduct(brandIds)]
      .map(([product, parts]) => ({ product, ...figuresOf(['turnover', 'revenue'], parts) }))
      .sort((a, b) => b.turnover - a.turnover),
  };
}

export const dailyReportOf = (books: readonly Book[], figures: DailyFigures): DailyReport => ({
  days: figures.days,
  books: books.map((book) => reportOn(book, figures)),
});

export const DAILY_HEADER = [
  'Day',
  'Brand',
  'Currency',
  'Money',
  ...REPORT_FIGURES.daily.map((figure) => FIGURES[figure].name),
  'Time zone',
];

/** A row for each day and brand. */
export const dailyRowsOf = (
  books: readonly Book[],
  figures: DailyFigures,
  brands: BrandDirectory,
): CsvRow[] =>
  figures.days.flatMap((day) =>
    books.flatMap(({ brandIds, currency, moneyMode }) =>
      brandIds.map((id) => [
        day,
        brands.get(id)?.name,
        currency,
        moneyMode,
        ...cellsOf(REPORT_FIGURES.daily, figures.of(id, day)),
        figures.timeZoneOf(id),
      ]),
    ),
  );
