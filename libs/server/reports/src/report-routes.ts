import type { ReportBook, ReportFigures, ReportPeriod } from '@pavilion/contract/reports';
import { reportRoutes } from '@pavilion/contract/reports/schemas';
import { type Api, csvFile, type CsvRow, type StaffSession, visibleBrands } from '@pavilion/http';
import { amountToDecimal, amountToNumber } from '@pavilion/money';
import type { BrandDirectory, Platform } from '@pavilion/ports';
import { type Book, booksOf } from './books';
import { addFigures, type DailyFigures, daysOf, type Figures, readDailyFigures } from './daily-figures';
import { reconcile } from './reconciliation';

const HEADER = [
  'Day (UTC)',
  'Brand',
  'Currency',
  'Money',
  'Turnover',
  'Gross revenue',
  'Deposits',
  'Withdrawals',
  'Active players',
];

const onWire = ({ turnover, revenue, deposits, withdrawals, activePlayers }: Figures): ReportFigures => ({
  turnover: amountToNumber(turnover),
  revenue: amountToNumber(revenue),
  deposits: amountToNumber(deposits),
  withdrawals: amountToNumber(withdrawals),
  activePlayers,
});

const cellsOf = ({ turnover, revenue, deposits, withdrawals, activePlayers }: Figures): CsvRow => [
  ...[turnover, revenue, deposits, withdrawals].map((amount) => ({ decimal: amountToDecimal(amount) })),
  activePlayers,
];

function reportOn(
  { brandIds, ...denomination }: Book,
  days: readonly string[],
  figures: DailyFigures,
): ReportBook {
  const played = figures.byProduct.filter(({ brandId }) => brandIds.includes(brandId));
  return {
    ...denomination,
    totals: onWire(addFigures(brandIds.map((brandId) => figures.of(brandId)))),
    brands: brandIds.map((brandId) => ({
      brandId,
      totals: onWire(figures.of(brandId)),
      days: days.map((day) => onWire(figures.of(brandId, day))),
    })),
    products: [...new Set(played.flatMap(({ product }) => product ?? []))]
      .map((product) => ({ product, ...onWire(addFigures(played.filter((row) => row.product === product))) }))
      .sort((a, b) => b.turnover - a.turnover),
  };
}

export function registerReportRoutes(api: Api, { database, clock }: Platform, brands: BrandDirectory): void {
  function booksFor(staff: StaffSession, brandId?: string): Book[] {
    const visible = visibleBrands(staff, brandId);
    return booksOf(brands.all().filter(({ id }) => visible?.includes(id) ?? true));
  }
  async function read(staff: StaffSession, query: ReportPeriod): Promise<[Book[], string[], DailyFigures]> {
    const [books, days] = [booksFor(staff, query.brandId), daysOf(query, clock.now())];
    const brandIds = books.flatMap((book) => book.brandIds);
    return [books, days, await readDailyFigures(database, brandIds, days)];
  }

  api.route(reportRoutes.dailyReport, async ({ staff, query }) => {
    const [books, days, figures] = await read(staff, query);
    return { days, books: books.map((book) => reportOn(book, days, figures)) };
  });

  api.route(reportRoutes.exportDailyReport, async ({ staff, query }) => {
    const [books, days, figures] = await read(staff, query);
    const rowsOn = (day: string, { brandIds, currency, moneyMode }: Book): CsvRow[] =>
      brandIds.map((id) => [day, brands.get(id)?.name, currency, moneyMode, ...cellsOf(figures.of(id, day))]);
    const rows = days.flatMap((day) => books.flatMap((book) => rowsOn(day, book)));
    return csvFile(`daily-${days[0]}-to-${days.at(-1)}.csv`, HEADER, rows);
  });

  api.route(reportRoutes.reconciliation, ({ staff, query }) =>
    reconcile(database, booksFor(staff, query.brandId)),
  );
}
