import { ERASED } from '@pavilion/contract';
import { type RawBuilder, sql } from 'kysely';

/** For a `set`: takes a column's text away, and leaves it null if it was. */
export const erased = (column: string): RawBuilder<string> =>
  sql`case when ${sql.ref(column)} is not null then ${ERASED}::text end`;
