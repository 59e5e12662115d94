import { anyOf } from '@pavilion/database';
import type { BetStakes } from '@pavilion/ports';
import { sql } from 'kysely';
import { LIVE_STAKE, tablesOf } from '../tables';

export const sportsbookStakes: BetStakes = {
  kind: 'bets',

  open: (db, playerIds, since) =>
    tablesOf(db)
      .selectFrom('sportsbook_bets')
      .select(['player_id as playerId', LIVE_STAKE.as('amount'), 'placed_at as placedAt'])
      .where('player_id', '=', anyOf(playerIds))
      .where('settled_at', 'is', null)
      .where('placed_at', '>=', since)
      .where('status', '<>', 'lapsed')
      .execute(),

  // A wager is one bet, or a share that was cashed out. A reversal is negative, and hands the bet back to the open ones.
  settledBy: async (_db, wagers) =>
    wagers.map(({ playerId, staked, placedAt }) =>
      placedAt ? [{ playerId, amount: staked, placedAt }] : [],
    ),

  timesSince(db, playerId, since) {
    // A player's bets are numbered as they are placed, so the index by id also finds those since a moment.
    const own = tablesOf(db).selectFrom('sportsbook_bets').where('player_id', '=', playerId);
    const lastBefore = own.select('id').where('placed_at', '<', since).orderBy('id', 'desc').limit(1);
    return own
      .select('placed_at as at')
      .where('id', '>', sql<bigint>`coalesce(${lastBefore}, 0)`)
      .where('placed_at', '>=', since)
      .where('status', '<>', 'lapsed');
  },
};
