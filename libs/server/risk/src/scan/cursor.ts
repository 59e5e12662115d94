import { MINUTE_MS } from '@pavilion/contract';
import { type Db, rowsOf, unnest } from '@pavilion/database';
import { type RawBuilder, sql } from 'kysely';

/** No transaction lasts this long, so an id that is still missing was rolled back or never used. */
export const COMMIT_PATIENCE_MS = 5 * MINUTE_MS;
const MAX_GAPS = 1000;

interface Gap {
  readonly low: number;
  readonly high: number;
  readonly noticedAt: number;
}

/** How far a table has been read. Ids become visible out of order, so those that were passed over are asked for again. */
export interface Cursor {
  readonly last: number;
  readonly gaps: readonly Gap[];
}

export const after = (last: number): Cursor => ({ last, gaps: [] });

const gapsOf = ({ gaps }: Cursor): RawBuilder<unknown> =>
  unnest(gaps, { low: ['bigint', (gap) => gap.low], high: ['bigint', (gap) => gap.high] });

/** `rows` is a query with an indexed `id`. */
export const hasUnread = (rows: RawBuilder<unknown>, cursor: Cursor): RawBuilder<boolean> => sql`(
  coalesce((select max(id) from (${rows}) as source), 0) > ${cursor.last}::bigint
  or exists (select from ${gapsOf(cursor)} where (select min(id) from (${rows}) as source where id >= low) <= high))`;

/** The cursor once these ids, in rising order, have been read. */
function past({ last, gaps }: Cursor, ids: readonly number[], now: number, isFull: boolean): Cursor {
  const newest = Math.max(last, ids.at(-1) ?? 0);
  const open: Gap[] = [];
  let next = 0;
  for (const gap of [...gaps, { low: last + 1, high: newest, noticedAt: now }]) {
    let { low } = gap;
    for (let id = ids[next]; id !== undefined && id <= gap.high; id = ids[(next += 1)]) {
      open.push({ ...gap, low, high: id - 1 });
      low = id + 1;
    }
    open.push({ ...gap, low });
  }
  const isAwaited = ({ low, high, noticedAt }: Gap): boolean =>
    low <= high && (isFull || now - noticedAt < COMMIT_PATIENCE_MS);
  return { last: newest, gaps: open.filter(isAwaited).slice(-MAX_GAPS) };
}

/** So that the next page gives these rows again. */
export const putBack = (cursor: Cursor, ids: readonly number[], now: number): Cursor => ({
  ...cursor,
  gaps: [...cursor.gaps, ...ids.map((id) => ({ low: id, high: id, noticedAt: now }))].sort(
    (a, b) => a.low - b.low,
  ),
});

interface Unread<Row> {
  readonly rows: Row[];
  readonly cursor: Cursor;
  readonly isFull: boolean;
}

export async function readUnread<Row extends { id: number | bigint }>(
  db: Db,
  source: RawBuilder<Row>,
  cursor: Cursor,
  { limit, now }: { limit: number; now: number },
): Promise<Unread<Row>> {
  const rows = await rowsOf(
    db,
    sql<Row>`
      select late.* from ${gapsOf(cursor)},
        lateral (select * from (${source}) as source where id between low and high order by id limit ${limit}) as late
      union all (select * from (${source}) as source where id > ${cursor.last}::bigint order by id limit ${limit})
      order by id limit ${limit}`,
  );
  const isFull = rows.length === limit;
  return {
    rows,
    isFull,
    cursor: past(
      cursor,
      rows.map(({ id }) => Number(id)),
      now,
      isFull,
    ),
  };
}
