import { type RawBuilder, sql } from 'kysely';

/** For `where(column, '=', anyOf(values))`. Unlike `in`, it takes an empty list, and is one statement for any length. */
export const anyOf = <Value extends number | bigint | string>(values: readonly Value[]): RawBuilder<Value> =>
  sql`any(${values})`;
