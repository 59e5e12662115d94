import type { Migration } from '@pavilion/database';

/**
 * Moves what guests have in undecided markets to their own pool. Every bet stands and no hold changes.
 * Each pool's positions must add up to zero, so the house takes the other side of the guests' in both.
 */
export const guestBooksMigration: Migration = {
  order: 312,
  name: "guests' own books",
  sql: `
    create temporary table moved as
    select market_id, player_id, pool, runners from positions
    where pool like '%/play' and market_id in (select id from markets where result is null)
      and player_id in (select id from players where is_demo);

    update positions set pool = pool || '/guests' where (market_id, player_id) in (select market_id, player_id from moved);
    update orders set pool = pool || '/guests' where (market_id, player_id) in (select market_id, player_id from moved);
    update cash_outs set pool = pool || '/guests' where (market_id, player_id) in (select market_id, player_id from moved);

    with shares as (
      select market_id, pool, runners, 1 as matched, 1 as unmatched from positions
      where player_id = 0 and (market_id, pool) in (select market_id, pool from moved)
      union all select market_id, pool, runners, 1, 0 from moved
      union all select market_id, pool || '/guests', runners, -1, 0 from moved
    ), totals as (
      select market_id, pool, coalesce((entry->>4)::bigint, place) as place, bool_or(entry->4 is not null) as is_line,
        jsonb_build_array(
          sum(matched * (entry->>0)::numeric)::text, sum(matched * (entry->>1)::numeric)::text,
          sum(unmatched * (entry->>2)::numeric)::text, sum(unmatched * (entry->>3)::numeric)::text) as amounts
      from shares, jsonb_array_elements(runners) with ordinality as entries(entry, place) group by 1, 2, 3
    )
    insert into positions (market_id, player_id, pool, runners)
    select market_id, 0, pool, jsonb_agg(case when is_line then amounts || to_jsonb(place) else amounts end order by place)
    from totals group by 1, 3
    on conflict (market_id, player_id, pool) do update set runners = excluded.runners;
    drop table moved;

    -- With no runners, which has the server work out the prices of both pools when it starts.
    update markets set prices = prices || (
      select coalesce(jsonb_object_agg(guests, jsonb_build_object('seq', 0, 'runners', '[]'::jsonb, 'matched', (
        (select coalesce(sum(matched), 0) from orders where market_id = markets.id and pool = guests) - (
          select coalesce(sum(fills.stake), 0) from fills
          join orders as backs on backs.id = back_order_id join orders as lays on lays.id = lay_order_id
          where fills.market_id = markets.id and backs.pool = guests and lays.pool = guests))::text)), '{}')
      from (select shared || '/guests' as guests from jsonb_object_keys(prices) as shared where shared like '%/play') as pools)
    where result is null;`,
};
