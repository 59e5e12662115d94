import { type Expression, sql } from 'kysely';
import { rowsOf } from './database';
import type { Db } from './statements';

export interface PageRequest {
  /** The `nextCursor` of the page before. */
  readonly cursor?: number | string;
  readonly limit?: number;
  /** For a queue. Other lists begin with the newest. */
  readonly oldestFirst?: boolean;
}

export interface Page<Item> {
  items: Item[];
  nextCursor: string | null;
}

const DEFAULT_PAGE_SIZE = 50;
const EXPORT_PAGE_SIZE = 1000;

/** One page of a query, typed or raw, by a unique and rising column of its result. Give it no order or limit. */
export async function pageOf<Row>(
  db: Db,
  query: Expression<Row>,
  key: keyof Row & string,
  { cursor, limit = DEFAULT_PAGE_SIZE, oldestFirst = false }: PageRequest,
  /** Ends the list at the first row that fails, for a bound that follows the key and that no index would find. */
  isWithin: (row: Row) => boolean = () => true,
): Promise<Page<Row>> {
  const [beyond, order] = oldestFirst ? [sql`>`, sql`asc`] : [sql`<`, sql`desc`];
  const rest = cursor === undefined ? sql`true` : sql`${sql.id(key)} ${beyond} ${cursor}::bigint`;
  const fetched = await rowsOf(
    db,
    sql<Row>`select * from (${query}) as list where ${rest} order by ${sql.id(key)} ${order} limit ${limit + 1}`,
  );
  const rows = fetched.filter(isWithin);
  const items = rows.slice(0, limit);
  return { items, nextCursor: rows.length > limit ? String(items.at(-1)?.[key]) : null };
}

export const mapPage = <Row, Item>(page: Page<Row>, present: (row: Row) => Item): Page<Item> => ({
  ...page,
  items: page.items.map(present),
});

/** A whole list, read a page at a time as it is used. */
export async function* everyPage<Item>(
  read: (page: PageRequest) => Promise<Page<Item>>,
): AsyncGenerator<Item[]> {
  let cursor: number | undefined;
  do {
    const { items, nextCursor } = await read({ cursor, limit: EXPORT_PAGE_SIZE });
    yield items;
    cursor = nextCursor === null ? undefined : Number(nextCursor);
  } while (cursor !== undefined);
}
