import { DAY_MS, HOUR_MS } from '@pavilion/contract';
import { anyOf, type Db } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { HOUSE } from '../exchange/order';
import { pack } from '../results/archive';
import { readOutcomes } from '../results/market-outcomes';
import { readLog } from '../results/match-log';
import { eb, tablesOf } from '../tables';
import { idsOf, lockMarkets, ofMatches, readMarkets, withIds } from './market-store';
import { withGameIds } from './match-queries';

const PRUNED_AFTER_MS = HOUR_MS;
/** Thirty whole days, in any time zone. */
const RESULT_KEPT_MS = 31 * DAY_MS;
const MATCHES_PER_TRANSACTION = 20;

async function removeMarkets(db: Db, marketIds: readonly number[]): Promise<void> {
  await tablesOf(db).deleteFrom('positions').where('market_id', '=', anyOf(marketIds)).execute();
  await tablesOf(db).deleteFrom('markets').where(withIds(marketIds)).execute();
}

/** Moves each match's log, and the results of the markets that are to go, into one compressed row. */
async function archive(db: Db, gameIds: readonly number[], marketIds: readonly number[]): Promise<void> {
  const tables = tablesOf(db);
  const outcomes = await readOutcomes(db, withIds(marketIds));
  for (const id of gameIds) {
    const log = await readLog(db, id);
    const markets = outcomes.filter(({ gameId }) => gameId === id).map(({ outcome }) => outcome);
    if (log.length + markets.length === 0) continue;
    const packed = await pack({ log, markets });
    await tables.insertInto('match_archives').values({ match_id: id, packed }).execute();
    // Staff may have ended a match whose feed is still adding to it.
    await tables
      .deleteFrom('match_log')
      .where('match_id', '=', id)
      .where('position', '<', log.length)
      .execute();
  }
}

/**
 * Clears up after matches that are over and paid. Their price history and traded volumes go, and their logs and a
 * feed's markets that nobody bet on are archived. Returns whether there may be more to do.
 */
export function pruneMatches({ database, clock }: Platform): Promise<boolean> {
  return database.transaction(async ({ db }) => {
    const tables = tablesOf(db);
    const own = tables.selectFrom('markets').select('id').where('match_id', '=', eb.ref('matches.id'));
    const isDue = eb.and([eb.not('is_pruned'), eb.not(eb.exists(own.where('settled_at', 'is', null)))]);
    const due = await tables
      .selectFrom('matches')
      .select('id')
      .where(isDue.and('finished_at', '<', new Date(clock.now() - PRUNED_AFTER_MS)))
      .orderBy('finished_at')
      .limit(MATCHES_PER_TRANSACTION)
      .execute();
    if (due.length === 0) return false;
    const locked = await lockMarkets(db, ofMatches(idsOf(due)));
    // Asked again behind the locks: another node may have pruned a match meanwhile, or staff resettled it.
    const claiming = tables
      .updateTable('matches')
      .set({ is_pruned: true })
      .where(withGameIds(idsOf(due)));
    const gameIds = idsOf(await claiming.where(isDue).returning('id').execute());
    const markets = locked.filter(({ gameId }) => gameIds.includes(gameId));

    const hasPlayers = tables
      .selectFrom('positions')
      .select('player_id')
      .where(eb('market_id', '=', eb.ref('markets.id')).and('player_id', '>', HOUSE));
    const isWanted = eb('results_heard', 'is not', null).or(eb.exists(hasPlayers));
    const wanted = await readMarkets(db, ofMatches(gameIds), isWanted.or('source', '=', 'staff'));
    const unwanted = idsOf(markets.filter(({ id, isMain }) => !isMain && !idsOf(wanted).includes(id)));
    const ignored = gameIds.filter((id) => !wanted.some(({ gameId }) => gameId === id));

    await archive(db, gameIds, unwanted);
    await tables
      .deleteFrom('price_history')
      .where('market_id', '=', anyOf(idsOf(markets)))
      .execute();
    await tables
      .deleteFrom('traded_volumes')
      .where('market_id', '=', anyOf(idsOf(markets)))
      .execute();
    await removeMarkets(db, unwanted);
    const expiry = { expires_at: new Date(clock.now() + RESULT_KEPT_MS) };
    await tables.updateTable('matches').set(expiry).where(withGameIds(ignored)).execute();
    return due.length === MATCHES_PER_TRANSACTION;
  });
}

/** Deletes the matches that nobody bet on, once their results have had their time. Returns whether there may be more. */
export function expireMatches({ database, clock }: Platform): Promise<boolean> {
  return database.transaction(async ({ db }) => {
    const expired = tablesOf(db).selectFrom('matches').select('id').where('expires_at', '<', clock.date());
    const gameIds = idsOf(await expired.orderBy('expires_at').limit(MATCHES_PER_TRANSACTION).execute());
    if (gameIds.length === 0) return false;
    await removeMarkets(db, idsOf(await lockMarkets(db, ofMatches(gameIds))));
    await tablesOf(db).deleteFrom('matches').where(withGameIds(gameIds)).execute();
    return gameIds.length === MATCHES_PER_TRANSACTION;
  });
}
