import { HOUR_MS } from '@pavilion/contract';
import { anyOf } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { HOUSE } from '../exchange/order';
import { type Condition, eb, tablesOf } from '../tables';
import { idsOf, lockMarkets, ofMatches, readMarkets, withIds } from './market-store';
import { withGameIds } from './match-queries';

/** A real feed may speak of a finished match for days, and would list it anew if it were gone. */
const LIVE_KEPT_MS = 7 * 24 * HOUR_MS;
const MATCHES_PER_TRANSACTION = 50;

/**
 * Clears up after matches that are over and paid: their price history and traded volumes, a feed's markets that
 * nobody bet on, and then the match if none is left. Returns whether there may be more to do.
 */
export function pruneMatches({ database, clock }: Platform): Promise<boolean> {
  return database.transaction(async ({ db }) => {
    const tables = tablesOf(db);
    const endedAgo = (ms: number): Condition => eb('finished_at', '<', new Date(clock.now() - ms));
    const own = tables.selectFrom('markets').select('id').where('match_id', '=', eb.ref('matches.id'));
    const due = await tables
      .selectFrom('matches')
      .select('id')
      .where(eb.not('is_pruned').and(endedAgo(HOUR_MS)))
      .where(eb('source', '<>', 'live').or(endedAgo(LIVE_KEPT_MS)))
      .where(eb.not(eb.exists(own.where('settled_at', 'is', null))))
      .orderBy('finished_at')
      .limit(MATCHES_PER_TRANSACTION)
      .execute();
    if (due.length === 0) return false;
    const gameIds = idsOf(due);
    const markets = await lockMarkets(db, ofMatches(gameIds));

    const hasPlayers = tables
      .selectFrom('positions')
      .select('player_id')
      .where(eb('market_id', '=', eb.ref('markets.id')).and('player_id', '>', HOUSE));
    const isWanted = eb('results_heard', 'is not', null).or(eb.exists(hasPlayers));
    const wanted = await readMarkets(db, ofMatches(gameIds), isWanted.or('source', '=', 'staff'));
    const unwanted = markets.filter(
      ({ id, gameId, isMain }) => !wanted.some((kept) => (isMain ? kept.gameId === gameId : kept.id === id)),
    );

    const [allIds, unwantedIds] = [idsOf(markets), idsOf(unwanted)];
    await tables.deleteFrom('price_history').where('market_id', '=', anyOf(allIds)).execute();
    await tables.deleteFrom('traded_volumes').where('market_id', '=', anyOf(allIds)).execute();
    await tables.deleteFrom('positions').where('market_id', '=', anyOf(unwantedIds)).execute();
    await tables.deleteFrom('markets').where(withIds(unwantedIds)).execute();
    const isEmpty = eb.not(eb.exists(own));
    await tables.deleteFrom('matches').where(withGameIds(gameIds)).where(isEmpty).execute();
    await tables.updateTable('matches').set({ is_pruned: true }).where(withGameIds(gameIds)).execute();
    return due.length === MATCHES_PER_TRANSACTION;
  });
}
