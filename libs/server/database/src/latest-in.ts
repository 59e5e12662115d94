import { type Expression, sql } from 'kysely';
import { rowsOf } from './database';
import type { Db } from './statements';

/** A stretch of a list that is ordered by time, and then by id. */
export interface TimeSpan {
  readonly from?: Date;
  /** Only what comes before this row. */
  readonly before?: { readonly at: Date; readonly id: number };
  readonly limit: number;
}

/** The newest rows of a query, typed or raw, within a span. A row whose `at` is null is left out. */
export function latestIn<Row extends { id: number | bigint; at: Date | null }>(
  db: Db,
  query: Expression<Row>,
  { from, before, limit }: TimeSpan,
): Promise<(Row & { at: Date })[]> {
  const bounds = [sql`at is not null`];
  if (from) bounds.push(sql`at >= ${from}`);
  if (before) bounds.push(sql`at <= ${before.at} and (at < ${before.at} or id < ${before.id}::bigint)`);
  return rowsOf(
    db,
    sql<Row & { at: Date }>`
      select * from (${query}) as list where ${sql.join(bounds, sql` and `)} order by at desc, id desc limit ${limit}`,
  );
}
