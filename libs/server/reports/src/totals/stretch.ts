import { type RawBuilder, sql } from 'kysely';
import { clockChangesOf } from './clock-changes';
import type { Cursor, Mark } from './cursors';

/**
 * What lies between some brands' cursors and a mark. The job stores its sums, and a report adds the same sums of
 * what is not stored yet, so a figure is the same before and after.
 */
export interface Stretch {
  /** brand_id, player_id, day, product, game, turnover, revenue, commission, is_reversal. */
  readonly wagers: RawBuilder<unknown>;
  /**
   * brand_id, player_id, day, at, entry_id, kind, part, method, change: a row for each side of a posting that is
   * a part of a wallet, or a payment method's account, whose `part` is `gateway`.
   */
  readonly moves: RawBuilder<unknown>;
}

/** The day of a time, in a query that joins `brandsOf`. */
export const dayOf = (time: string): RawBuilder<unknown> => sql`
  ((${sql.ref(time)} at time zone 'UTC') + make_interval(mins => brand.offsets[width_bucket(${sql.ref(time)}, brand.changes) + 1]))::date`;

const least = (ids: bigint[]): bigint => ids.reduce((low, id) => (id < low ? id : low));

/** A table named `brand`, with each one's cursor and clocks. */
export function brandsOf(cursors: readonly Cursor[], now: number): RawBuilder<unknown> {
  const given = cursors.map(({ brandId, timeZone, wagerId, postingId }) => ({
    brand_id: brandId,
    wager_id: String(wagerId),
    posting_id: String(postingId),
    ...clockChangesOf(timeZone, now),
  }));
  return sql`
    jsonb_to_recordset(${JSON.stringify(given)}::jsonb)
    as brand(brand_id text, wager_id bigint, posting_id bigint, changes timestamptz[], offsets int[])`;
}

export function stretchOf(cursors: readonly Cursor[], to: Mark, now: number): Stretch {
  const brands = brandsOf(cursors, now);
  // With both bounds, and each lookup a subquery, the planner takes the indexes whatever it knows of the tables.
  const between = (id: keyof Mark): RawBuilder<unknown> =>
    sql`id > ${least([to[id], ...cursors.map((cursor) => cursor[id])])} and id <= ${to[id]}`;

  return {
    wagers: sql`(
      select brand_id, player_id, ${dayOf('settled_at')} as day, product, game, is_reversal,
        case when is_void then 0 else staked end as turnover, commission - result as revenue, commission
      from (select * from settled_wagers where ${between('wagerId')} offset 0) as wager join ${brands} using (brand_id)
      where id > brand.wager_id)`,
    // An approved withdrawal goes from one house account to another, and only its key names its request.
    moves: sql`(
      select brand_id, player_id, ${dayOf('created_at')} as day, created_at as at, entry_id, kind, part, method, change
      from (
        select posting.id, entry_id, kind, created_at, change, owner.player_id,
          (select brand_id from wallets where player_id = owner.player_id),
          case when is_wallet then split_part(account, ':', 3) else 'gateway' end as part,
          case when not is_wallet then substr(account, length('house:gateway:') + 1) end as method
        from (select * from postings where ${between('postingId')} offset 0) as posting,
          lateral (values (source, destination, -amount), (destination, source, amount)) as side(account, other, change),
          lateral (select starts_with(account, 'player:') as is_wallet) as seen,
          lateral (
            select key, kind, created_at from ledger_entries
            where id = entry_id and (is_wallet or starts_with(account, 'house:gateway:')) offset 0) as entry,
          lateral (
            select case when is_wallet then split_part(account, ':', 2)::int
              when starts_with(other, 'player:') then split_part(other, ':', 2)::int
              else (select player_id from payment_requests where id = split_part(key, ':', 2)::int) end as player_id offset 0) as owner
        offset 0
      ) as move join ${brands} using (brand_id)
      where id > brand.posting_id)`,
  };
}
