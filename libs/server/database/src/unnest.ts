import { type RawBuilder, sql } from 'kysely';

const ARRAY_OF = {
  int: (literal) => sql`${literal}::int[]`,
  bigint: (literal) => sql`${literal}::bigint[]`,
  text: (literal) => sql`${literal}::text[]`,
  boolean: (literal) => sql`${literal}::boolean[]`,
  timestamptz: (literal) => sql`${literal}::timestamptz[]`,
  jsonb: (literal) => sql`${literal}::jsonb[]`,
} satisfies Record<string, (literal: string) => RawBuilder<unknown>>;

type ColumnType = keyof typeof ARRAY_OF;

/** Column names, each with its type and how to read it from an item. */
export type Columns<Item> = Record<string, readonly [ColumnType, (item: Item) => unknown]>;

/** The columns that hold an item's own fields, by type. `playerId` is stored in `player_id`. */
export function fieldsOf<Item>(
  fields: Partial<Record<ColumnType, readonly (keyof NoInfer<Item> & string)[]>>,
): Columns<Item> {
  const columns: Columns<Item> = {};
  for (const type of Object.keys(fields) as ColumnType[]) {
    for (const field of fields[type] ?? [])
      columns[field.replace(/[A-Z]/g, '_$&').toLowerCase()] = [type, (item) => item[field]];
  }
  return columns;
}

const quoted = (text: string): string =>
  `"${text.includes('"') || text.includes('\\') ? text.replaceAll('\\', '\\\\').replaceAll('"', '\\"') : text}"`;

/** The driver's own array literal takes several times as long, because it escapes numbers too. */
function literalOf<Item>(items: readonly Item[], type: ColumnType, read: (item: Item) => unknown): string {
  let [elements, last, element]: [string, unknown, string] = ['', null, 'NULL'];
  for (const item of items) {
    const value = read(item) ?? null;
    if (value !== last) element = elementOf(type, (last = value));
    elements += elements ? `,${element}` : element;
  }
  return `{${elements}}`;
}

function elementOf(type: ColumnType, value: unknown): string {
  if (value === null) return 'NULL';
  if (type === 'jsonb') return quoted(JSON.stringify(value));
  if (typeof value === 'string') return quoted(value);
  return value instanceof Date ? value.toISOString() : `${value as number | bigint | boolean}`;
}

/** Many items as one table named `given`, with one parameter a column however many items there are. */
export function unnest<Item>(items: readonly Item[], columns: Columns<Item>): RawBuilder<unknown> {
  const arrays = Object.values(columns).map(([type, read]) => ARRAY_OF[type](literalOf(items, type, read)));
  return sql`unnest(${sql.join(arrays)}) as given(${sql.raw(Object.keys(columns).join(', '))})`;
}

/** One `insert` for many items, to which `on conflict` or `returning` can be added. */
export function insertAll<Item>(
  table: string,
  items: readonly Item[],
  columns: Columns<Item>,
): RawBuilder<unknown> {
  return sql`insert into ${sql.table(table)} (${sql.raw(Object.keys(columns).join(', '))}) select * from ${unnest(items, columns)}`;
}

/** What follows `set` in an update that takes these columns from `given`. */
export const assignmentsOf = <Item>(columns: Columns<Item>): RawBuilder<unknown> =>
  sql.raw(
    Object.keys(columns)
      .map((column) => `${column} = given.${column}`)
      .join(', '),
  );
