import { type Expression, type RawBuilder, sql } from 'kysely';

/** The first moment in a period, and the first after it. An end that is left out is open. */
export interface Period {
  readonly from?: Date;
  readonly until?: Date;
}

/** A condition on a time, such as `request.created_at`, for `where` or for raw SQL. */
export function within(
  time: string | Expression<unknown>,
  { from, until }: Period = {},
): RawBuilder<boolean> {
  const at = typeof time === 'string' ? sql.ref(time) : time;
  const bounds = [from && sql`${at} >= ${from}`, until && sql`${at} < ${until}`].filter((bound) => bound);
  return bounds.length > 0 ? sql`(${sql.join(bounds, sql` and `)})` : sql`true`;
}
