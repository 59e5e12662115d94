import { MAX_EXPORT_ROWS } from '@pavilion/contract';
import type { Balances, BalancesQuery, ReportPeriod } from '@pavilion/contract/reports';
import { reportRoutes } from '@pavilion/contract/reports/schemas';
import { type Api, csvFile, type StaffSession, visibleBrands } from '@pavilion/http';
import type { BrandDirectory } from '@pavilion/ports';
import { balanceRowsOf, BALANCES_HEADER, balancesOf } from './balances';
import { type Book, booksOf, oneBookOf } from './books';
import { METHOD_COLUMNS, paymentsByMethod } from './breakdowns/methods';
import { PLAYER_COLUMNS, revenueByPlayer } from './breakdowns/players';
import { REVENUE_COLUMNS, revenueBy } from './breakdowns/revenue';
import {
  DAILY_HEADER,
  type DailyFigures,
  dailyReportOf,
  dailyRowsOf,
  readDailyFigures,
} from './daily-report';
import { type DayRange, rangeOf, todayIn } from './days';
import { reconcile } from './reconciliation';
import type { Current, ReadCurrent } from './totals/current';

interface Call<Query> {
  staff: StaffSession;
  query: Query;
}

const rangeIn = ({ cursors, now }: Current, period: ReportPeriod): DayRange =>
  rangeOf(
    period,
    todayIn(
      cursors.map(({ timeZone }) => timeZone),
      now,
    ),
  );

const brandIdsIn = (books: readonly Book[]): string[] => books.flatMap(({ brandIds }) => brandIds);

export function registerReportRoutes(api: Api, read: ReadCurrent, brands: BrandDirectory): void {
  function booksFor({ staff, query }: Call<{ brandId?: string }>): Book[] {
    const visible = visibleBrands(staff, query.brandId);
    return booksOf(brands.all().filter(({ id }) => visible?.includes(id) ?? true));
  }

  async function daily(call: Call<ReportPeriod>): Promise<[Book[], DailyFigures]> {
    const books = booksFor(call);
    return [
      books,
      await read(brandIdsIn(books), (current) => readDailyFigures(current, rangeIn(current, call.query))),
    ];
  }

  function breakdown<Result>(
    call: Call<ReportPeriod & { book?: string }>,
    work: (current: Current, book: Book, range: DayRange) => Promise<Result>,
  ): Promise<Result> {
    const book = oneBookOf(booksFor(call), call.query.book);
    return read(book.brandIds, (current) => work(current, book, rangeIn(current, call.query)));
  }

  function balances(call: Call<BalancesQuery>): Promise<Balances> {
    const book = oneBookOf(booksFor(call), call.query.book);
    return read(book.brandIds, (current) => balancesOf(current, book, call.query));
  }

  api.route(reportRoutes.dailyReport, async (call) => dailyReportOf(...(await daily(call))));
  api.route(reportRoutes.exportDailyReport, async (call) => {
    const [books, figures] = await daily(call);
    const name = `daily-${figures.days[0]}-to-${figures.days.at(-1)}.csv`;
    return csvFile(name, DAILY_HEADER, dailyRowsOf(books, figures, brands), { decimal: call.query.decimal });
  });

  api.list(reportRoutes.revenueReport, REVENUE_COLUMNS, (call) =>
    breakdown(call, (...scope) => revenueBy(...scope, call.query.by)),
  );
  api.list(reportRoutes.methodsReport, METHOD_COLUMNS, (call) => breakdown(call, paymentsByMethod));
  api.list(reportRoutes.playersReport, PLAYER_COLUMNS, (call) => {
    // A ranking moves while people play, so an export reads it at once. One row too many has it refused.
    const ranking = call.isExport ? { ...call.query, limit: MAX_EXPORT_ROWS + 1 } : call.query;
    return breakdown(call, (...scope) => revenueByPlayer(...scope, ranking));
  });

  api.route(reportRoutes.balancesReport, balances);
  api.route(reportRoutes.exportBalancesReport, async (call) => {
    const statement = await balances(call);
    const name = ['month-end', call.query.brandId, statement.from, statement.to].filter(Boolean).join('_');
    return csvFile(`${name}.csv`, BALANCES_HEADER, balanceRowsOf(statement), { decimal: call.query.decimal });
  });

  api.route(reportRoutes.reconciliation, (call) => {
    const books = booksFor(call);
    return read(brandIdsIn(books), (current) => reconcile(current, books));
  });
}
