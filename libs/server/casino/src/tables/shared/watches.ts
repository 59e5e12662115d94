import { SHARED_WATCH_EVERY_MS } from '@pavilion/contract/casino';
import { type Db, rowsOf } from '@pavilion/database';
import { sql } from 'kysely';

const WATCH_MS = 2 * SHARED_WATCH_EVERY_MS;

/** Each write buys some extra time, so a crowd of watchers makes no more writes than one. */
export async function markWatched(db: Db, gameId: string, now: number): Promise<void> {
  const [needed, granted] = [new Date(now + WATCH_MS), new Date(now + WATCH_MS + SHARED_WATCH_EVERY_MS)];
  await sql`
    insert into shared_watches select ${gameId}::text, ${granted}::timestamptz
    where not exists (select 1 from shared_watches where game_id = ${gameId} and watched_until >= ${needed})
    on conflict (game_id) do update set watched_until = excluded.watched_until`.execute(db);
}

export async function isWatched(db: Db, gameId: string, now: Date): Promise<boolean> {
  const query = sql`select 1 from shared_watches where game_id = ${gameId} and watched_until > ${now}`;
  return (await rowsOf(db, query)).length > 0;
}

/** The games that some node should be running: those watched, and those with a round to finish. */
export async function busyGames(db: Db, now: Date): Promise<string[]> {
  const rows = await rowsOf(
    db,
    sql<{ game_id: string }>`
      select game_id from shared_watches w
      where watched_until > ${now}
        or (select phase from shared_rounds r where r.game_id = w.game_id order by number desc limit 1) <> 'over'`,
  );
  return rows.map((row) => row.game_id);
}
