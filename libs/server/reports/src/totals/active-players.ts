import { type RawBuilder, sql } from 'kysely';

// `daily_visits` counts each day's active players by the day on which they were last active before it. A period's
// distinct players are then those whose previous day lies before the period, and no report reads a row for each player.

/**
 * day, brand_id, previous_day, players: how the counts change when `active` (day, brand_id, player_id) joins
 * `daily_players`. A day may arrive late, between two stored ones, so its neighbours are counted with it and without.
 */
export const visitsAddedBy = (active: RawBuilder<unknown>): RawBuilder<unknown> => sql`(
  with arrivals as materialized (
    select active.*,
      (select max(day) from daily_players where player_id = active.player_id and day <= active.day) as earlier,
      (select min(day) from daily_players where player_id = active.player_id and day > active.day) as later
    from (${active}) as active
  ), days as (
    select distinct player_id, brand_id, near.day, is_new
    from arrivals, lateral (values (arrivals.day, true), (earlier, false), (later, false)) as near(day, is_new)
    where earlier is distinct from arrivals.day and near.day is not null
  )
  select day, brand_id, previous_day, sum(change)::int as players from (
    select day, brand_id, change, lag(day, 1, '-infinity') over (partition by player_id, change order by day) as previous_day
    from days, (values (1), (-1)) as sides(change) where change = 1 or not is_new
  ) as visits group by 1, 2, 3 having sum(change) <> 0)`;
