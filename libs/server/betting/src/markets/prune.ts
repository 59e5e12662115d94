import { rowsOf } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import { HOUSE } from '../exchange/order';
import { lockMarkets, ofMatches } from './market-store';

const HOUR_MS = 3_600_000;
/** A real feed may speak of a finished match for days, and would list it anew if it were gone. */
const LIVE_KEPT_MS = 7 * 24 * HOUR_MS;
const MATCHES_PER_TRANSACTION = 50;

/**
 * Clears up after matches that are over and paid: their price history and traded volumes, a feed's markets that
 * nobody bet on, and then the match if none is left. Returns whether there may be more to do.
 */
export function pruneMatches({ database, clock }: Platform): Promise<boolean> {
  return database.transaction(async ({ db }) => {
    const due = await rowsOf(
      db,
      sql<{ id: number }>`
        select id from matches
        where not is_pruned and finished_at < ${new Date(clock.now() - HOUR_MS)}
          and (source <> 'live' or finished_at < ${new Date(clock.now() - LIVE_KEPT_MS)})
          and not exists (select from markets where match_id = matches.id and settled_at is null)
        order by finished_at limit ${MATCHES_PER_TRANSACTION}`,
    );
    if (due.length === 0) return false;
    const gameIds = due.map(({ id }) => id);
    const marketIds = (await lockMarkets(db, ofMatches(gameIds))).map(({ id }) => id);

    await sql`
      with history as (delete from price_history where market_id = any(${marketIds}::int[])),
        volumes as (delete from traded_volumes where market_id = any(${marketIds}::int[])),
        wanted as (
          select markets.id, match_id from markets join matches on matches.id = match_id
          where ${ofMatches(gameIds)} and (source = 'staff' or results_heard is not null
            or exists (select from positions where market_id = markets.id and player_id > ${HOUSE}))
        ),
        unwanted as (
          delete from markets where ${ofMatches(gameIds)} and id not in (select id from wanted)
            and not (is_main and match_id in (select match_id from wanted)) returning id
        )
      delete from positions where market_id in (select id from unwanted)`.execute(db);
    await sql`delete from matches where id = any(${gameIds}::int[]) and not exists (select from markets where match_id = matches.id)`.execute(
      db,
    );
    await sql`update matches set is_pruned = true where id = any(${gameIds}::int[])`.execute(db);
    return due.length === MATCHES_PER_TRANSACTION;
  });
}
