import { rowsOf } from '@pavilion/database';
import type { BetStakes, CountedStake } from '@pavilion/ports';
import { sql } from 'kysely';

export const sportsbookStakes: BetStakes = {
  kind: 'bets',

  open: (db, playerIds, since) =>
    rowsOf(
      db,
      sql<CountedStake>`
        select player_id as "playerId", stake as amount, placed_at as "placedAt" from sportsbook_bets
        where player_id = any(${playerIds}::int[]) and settled_at is null and placed_at >= ${since} and status <> 'lapsed'`,
    ),

  // A wager is one bet. Its reversal is negative, and hands the bet back to the open ones.
  settledBy: async (_db, wagers) =>
    wagers.map(({ playerId, staked, placedAt }) =>
      placedAt ? [{ playerId, amount: staked, placedAt }] : [],
    ),

  // A player's bets are numbered as they are placed, so the index by id also finds those since a moment.
  timesSince: (_db, playerId, since) => sql`(
    select placed_at as at from sportsbook_bets
    where player_id = ${playerId} and placed_at >= ${since} and status <> 'lapsed' and id > coalesce(
      (select id from sportsbook_bets where player_id = ${playerId} and placed_at < ${since} order by id desc limit 1), 0))`,
};
