import { type RawBuilder, sql } from 'kysely';

type ColumnType = 'int' | 'bigint' | 'text' | 'boolean' | 'timestamptz' | 'jsonb';

/** Column names, each with its type and how to read it from an item. */
export type Columns<Item> = Record<string, readonly [ColumnType, (item: Item) => unknown]>;

const quoted = (text: string): string => `"${/["\\]/.test(text) ? text.replace(/["\\]/g, '\\$&') : text}"`;

/** An element of an array literal. The driver's own takes several times as long, because it escapes numbers too. */
function elementOf(type: ColumnType, value: unknown): string {
  if (value === null || value === undefined) return 'NULL';
  if (type === 'jsonb') return quoted(JSON.stringify(value));
  if (typeof value === 'string') return quoted(value);
  return value instanceof Date ? value.toISOString() : `${value as number | bigint | boolean}`;
}

/** Many items as one table named `given`, with one parameter a column however many items there are. */
export function unnest<Item>(items: readonly Item[], columns: Columns<Item>): RawBuilder<unknown> {
  const definitions = Object.values(columns);
  const arrays = definitions.map(
    ([type, read]) => `{${items.map((item) => elementOf(type, read(item))).join()}}`,
  );
  const end = `) as given(${Object.keys(columns).join(', ')})`;
  const fragments = [
    'unnest(',
    ...definitions.map(([type], index) => `::${type}[]${index < arrays.length - 1 ? ', ' : end}`),
  ];
  return sql(Object.assign(fragments, { raw: fragments }), ...arrays);
}

/** One `insert` for many items, to which `on conflict` or `returning` can be added. */
export function insertAll<Item>(
  table: string,
  items: readonly Item[],
  columns: Columns<Item>,
): RawBuilder<unknown> {
  return sql`insert into ${sql.table(table)} (${sql.raw(Object.keys(columns).join(', '))}) select * from ${unnest(items, columns)}`;
}
