import { type Db, rowsOf, unnest } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import { sql } from 'kysely';
import type { Limit } from '../standing';
import { ORDER_STAKE } from './stakes';

// A settled wager never changes, and a player's are recorded under their wallet's lock, so they commit in the order
// of their ids. Each limit therefore keeps a tally of its period's wagers up to an id, and reads only those after it.

const IS_CURRENT = sql`coalesce(tally.counted_since = given.since, false)`;

const UNCOUNTED_WAGERS = sql`(
  select * from settled_wagers where ${IS_CURRENT} and player_id = given.player_id and id > tally.counted_wager_id
  union all
  select * from settled_wagers where not ${IS_CURRENT} and player_id = given.player_id and settled_at >= given.since
) as wager`;

/** A market's first settlement brings its orders in for good. A reversal hands a sportsbook bet back to the open ones. */
const COST_OF_WAGER = sql`case
  when wager.settled_at < given.since then 0
  when given.kind = 'loss' then wager.commission - wager.result
  when wager.product in ('casino', 'provider') then case when not wager.is_void then wager.staked end
  when wager.product = 'sportsbook' then case when wager.placed_at >= given.since then wager.staked end
  when wager.revision = 0 and not wager.is_reversal then (
    select sum(${ORDER_STAKE}) filter (where placed_at >= given.since and not is_cash_out) from orders
    where market_id = split_part(wager.reference, ':', 2)::int and player_id = wager.player_id)
end`;

const UNSETTLED_STAKES = sql`(
  select coalesce(sum(amount), 0) from (
    select ${ORDER_STAKE} as amount from orders
    where player_id = given.player_id and settled_at is null and placed_at >= given.since and not is_cash_out
    union all
    select stake from sportsbook_bets
    where player_id = given.player_id and settled_at is null and placed_at >= given.since and status <> 'lapsed'
  ) as unsettled)`;

/**
 * What each stake or loss limit has used, in order, without game rounds that are still open. It also stores the
 * tallies that have moved. One that is locked is skipped, since the next read can as well count from where it was.
 */
export async function tallyUp(db: Db, limits: readonly (Limit & { since: Date })[]): Promise<Amount[]> {
  const given = unnest([...limits.entries()], {
    place: ['int', ([place]) => place],
    player_id: ['int', ([, limit]) => limit.playerId],
    kind: ['text', ([, limit]) => limit.kind],
    period: ['text', ([, limit]) => limit.period],
    since: ['timestamptz', ([, limit]) => limit.since],
  });
  const rows = await rowsOf(
    db,
    sql<{ used: Amount }>`
      with counted as (
        select given.*, fresh.wager_id,
          case when ${IS_CURRENT} then tally.counted_amount else 0 end + coalesce(fresh.cost, 0) as settled
        from ${given} left join player_limits as tally using (player_id, kind, period),
          lateral (select max(id) as wager_id, sum(${COST_OF_WAGER}) as cost from ${UNCOUNTED_WAGERS}) as fresh
      ), moved as (
        select counted.* from counted join player_limits using (player_id, kind, period)
        where wager_id is not null for update of player_limits skip locked
      ), stored as (
        update player_limits as tally set counted_since = since, counted_wager_id = wager_id, counted_amount = settled
        from moved where (tally.player_id, tally.kind, tally.period) = (moved.player_id, moved.kind, moved.period)
      )
      select (case kind
        when 'stake' then settled + ${UNSETTLED_STAKES}
        else greatest(0, settled) + (select exposure from wallets where player_id = given.player_id)
      end)::bigint as used
      from counted as given order by place`,
  );
  return rows.map(({ used }) => used);
}
