import { type RawBuilder, sql } from 'kysely';

/** A player's bets are numbered in the order of placing, so the index by id also finds those since a moment. */
const placedSince = (
  table: string,
  playerId: RawBuilder<unknown>,
  since: RawBuilder<unknown>,
): RawBuilder<unknown> => sql`
  player_id = ${playerId} and placed_at >= ${since} and id > coalesce(
    (select id from ${sql.table(table)} where player_id = ${playerId} and placed_at < ${since} order by id desc limit 1), 0)`;

/** A lay counts its liability. What was cancelled or lapsed unmatched does not count, and nor does a hedge. */
export const ORDER_STAKE = sql`
  ceil(greatest(0, case when state in ('cancelled', 'lapsed') then matched else stake end - hedge)::numeric *
    case when side = 'back' then 1 when kind = 'match_odds' then (price - 100) / 100.0 else price / 1000.0 end)`;

/** A player's stakes since a moment, as rows of `at` and `amount`, without cash outs or game rounds that are still open. */
export const stakesSince = (
  playerId: RawBuilder<unknown>,
  since: RawBuilder<unknown>,
): RawBuilder<unknown> => sql`(
  select placed_at as at, ${ORDER_STAKE} as amount
  from orders where ${placedSince('orders', playerId, since)} and not is_cash_out
  union all
  select placed_at, stake from sportsbook_bets
  where ${placedSince('sportsbook_bets', playerId, since)} and status <> 'lapsed'
  union all
  select settled_at, staked from settled_wagers
  where player_id = ${playerId} and settled_at >= ${since} and product in ('casino', 'provider') and not is_void)`;

/** What a player won since a moment, less what they lost and paid in commission. */
export const netSince = (
  playerId: RawBuilder<unknown>,
  since: RawBuilder<unknown>,
): RawBuilder<unknown> => sql`(
  select coalesce(sum(result - commission), 0)::bigint from settled_wagers
  where player_id = ${playerId} and settled_at >= ${since})`;
