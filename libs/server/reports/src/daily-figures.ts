import { DAY_MS } from '@pavilion/contract';
import { MAX_REPORT_DAYS, type ReportPeriod } from '@pavilion/contract/reports';
import { type Database, rowsOf } from '@pavilion/database';
import { type Amount, sum } from '@pavilion/money';
import { AppError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { currentWagerTotals } from './totals/wager-totals';

const DEFAULT_DAYS = 30;

const isoDay = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function daysOf({ from, to, days = DEFAULT_DAYS }: ReportPeriod, now: number): string[] {
  const last = Date.parse(to ?? isoDay(now));
  const count = from ? (last - Date.parse(from)) / DAY_MS + 1 : days;
  if (count < 1 || count > MAX_REPORT_DAYS || new Date(last).getUTCFullYear() < 2000)
    throw new AppError('REPORT_RANGE_INVALID', { max: MAX_REPORT_DAYS });
  return Array.from({ length: count }, (_, index) => isoDay(last - (count - 1 - index) * DAY_MS));
}

export interface Figures {
  turnover: Amount;
  revenue: Amount;
  deposits: Amount;
  withdrawals: Amount;
  activePlayers: number;
}

/** A null day is the whole period, and a null product all of them with payments and players. */
interface FiguresRow extends Figures {
  day: string | null;
  brandId: string;
  product: string | null;
}

/** Adds up rows of different brands or parts. A player belongs to one brand, so nobody counts twice. */
export const addFigures = (rows: readonly Figures[]): Figures => ({
  turnover: sum(rows.map((row) => row.turnover)),
  revenue: sum(rows.map((row) => row.revenue)),
  deposits: sum(rows.map((row) => row.deposits)),
  withdrawals: sum(rows.map((row) => row.withdrawals)),
  activePlayers: rows.reduce((count, row) => count + row.activePlayers, 0),
});

export interface DailyFigures {
  /** With no day, for the whole period. */
  of(brandId: string, day?: string): Figures;
  readonly byProduct: readonly FiguresRow[];
}

export async function readDailyFigures(
  database: Database,
  brandIds: readonly string[],
  days: readonly string[],
): Promise<DailyFigures> {
  const [first = '', last = ''] = [days[0], days.at(-1)];
  const ofBrands = sql`brand_id = any(${brandIds}::text[])`;
  const inPeriod = sql`day between ${first}::date and ${last}::date and ${ofBrands}`;
  const rows = await database.snapshot(async (db) => {
    const { totals, visits } = await currentWagerTotals(db);
    return rowsOf(
      db,
      sql<FiguresRow>`
        with seen as materialized (
          select day, brand_id, sum(players) as players, coalesce(sum(players) filter (where previous_day < ${first}::date), 0) as first_seen
          from ${visits} where ${inPeriod} group by 1, 2)
        select to_char(day, 'YYYY-MM-DD') as day, brand_id as "brandId", product, sum(turnover)::bigint as turnover,
          sum(revenue)::bigint as revenue, sum(deposits)::bigint as deposits, sum(withdrawals)::bigint as withdrawals,
          sum(players)::int as "activePlayers"
        from (
          select day, brand_id, product, sum(turnover) as turnover, sum(revenue) as revenue, 0 as deposits, 0 as withdrawals, 0 as players
          from ${totals} where ${inPeriod} group by brand_id, grouping sets (day, product, ())
          union all
          select day, brand_id, null, 0, 0, coalesce(sum(amount) filter (where kind = 'deposit'), 0),
            coalesce(sum(amount) filter (where kind = 'withdrawal'), 0), 0
          from daily_payments where ${inPeriod} group by brand_id, grouping sets (day, ())
          union all select day, brand_id, null, 0, 0, 0, 0, players from seen
          union all select null, brand_id, null, 0, 0, 0, 0, first_seen from seen
        ) as parts group by 1, 2, 3`,
    );
  });
  const byDay = new Map(
    rows.filter((row) => !row.product).map((row) => [`${row.brandId} ${row.day ?? ''}`, row]),
  );
  return {
    of: (brandId, day = '') => byDay.get(`${brandId} ${day}`) ?? addFigures([]),
    byProduct: rows.filter((row) => row.product),
  };
}
