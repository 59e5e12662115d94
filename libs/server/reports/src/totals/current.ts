import { type Db, rowsOf } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { BrandDirectory, Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { type RawBuilder, sql } from 'kysely';
import type { DayRange } from '../days';
import { countOf, type Cursor, followZones, newestMark, readCursors } from './cursors';
import { columnOf, figureSumsOf, STORED, type Stored, type Topic } from './figure-sums';
import { type Stretch, stretchOf } from './stretch';

/** A report that would add up more wagers and postings of a recount than this could hold up bets, and is refused. */
const MAX_RECOUNT_BACKLOG = 50_000;

/** Some brands' books in one snapshot. The stored totals and `fresh` together are exact. */
export interface Current {
  readonly db: Db;
  readonly cursors: readonly Cursor[];
  readonly brandIds: readonly string[];
  readonly fresh: Stretch;
  readonly now: number;
}

export type ReadCurrent = <Result>(
  brandIds: readonly string[],
  read: (current: Current) => Promise<Result>,
) => Promise<Result>;

export function createReader(
  { database, clock }: Platform,
  brands: BrandDirectory,
  addUpSoon: () => void,
): ReadCurrent {
  return async (brandIds, read) => {
    await followZones(database, brands, brandIds);
    return database.snapshot(async (db) => {
      const [cursors, newest] = [await readCursors(db, brandIds), await newestMark(db)];
      const done = Math.min(...cursors.filter(({ isRecounting }) => isRecounting).map(countOf));
      if (countOf(newest) - done > MAX_RECOUNT_BACKLOG) {
        addUpSoon();
        throw new AppError('REPORT_RECOUNTING', { percent: Math.floor((100 * done) / countOf(newest)) });
      }
      const now = clock.now();
      return read({ db, cursors, brandIds, now, fresh: stretchOf(cursors, newest, now) });
    });
  };
}

/** Rows of `daily_figures` for these days, or for all. A key may come twice. */
export function figuresIn(
  { brandIds, fresh }: Current,
  topics: readonly Topic[],
  range?: DayRange,
): RawBuilder<unknown> {
  const inRange = range ? sql`day between ${range.first}::date and ${range.last}::date` : sql`true`;
  const wanted = sql`topic = any(${topics}::text[]) and ${inRange}`;
  return sql`(
    select * from daily_figures where brand_id = any(${brandIds}::text[]) and ${wanted}
    union all select * from (${figureSumsOf(fresh)}) as fresh where ${wanted}) as figures`;
}

/** For a `select` that groups `figuresIn`. */
export const SUMS = sql.join(
  STORED.map((figure) => sql`sum(${columnOf(figure)})::bigint as ${sql.id(figure)}`),
);
export type Sums = Record<Stored, Amount>;

/** A topic's figures for a period, by brand and item. */
export const sumsByItem = (
  current: Current,
  topic: Topic,
  range: DayRange,
): Promise<(Sums & { brandId: string; item: string })[]> =>
  rowsOf(
    current.db,
    sql<Sums & { brandId: string; item: string }>`
      select brand_id as "brandId", item, ${SUMS} from ${figuresIn(current, [topic], range)} group by 1, 2`,
  );
