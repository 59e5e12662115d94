import { SHARED_WATCH_EVERY_MS } from '@pavilion/contract/casino';
import type { Db } from '@pavilion/database';
import { tablesOf } from '../tables';

const WATCH_MS = 2 * SHARED_WATCH_EVERY_MS;

/** In milliseconds. Zero for a game that was never watched. */
export async function watchedUntil(db: Db, gameId: string): Promise<number> {
  const row = await tablesOf(db)
    .selectFrom('shared_watches')
    .select('watched_until')
    .where('game_id', '=', gameId)
    .executeTakeFirst();
  return row?.watched_until.getTime() ?? 0;
}

/** Each write buys some extra time, so a crowd of watchers makes no more writes than one. */
export async function markWatched(db: Db, gameId: string, now: number): Promise<void> {
  if ((await watchedUntil(db, gameId)) >= now + WATCH_MS) return;
  const watch = { game_id: gameId, watched_until: new Date(now + WATCH_MS + SHARED_WATCH_EVERY_MS) };
  await tablesOf(db)
    .insertInto('shared_watches')
    .values(watch)
    .onConflict((conflict) => conflict.column('game_id').doUpdateSet(watch))
    .execute();
}

/** The games that some node should be running: those watched, and those with a round to finish. */
export async function busyGames(db: Db, now: Date): Promise<string[]> {
  const rows = await tablesOf(db)
    .selectFrom('shared_watches as w')
    .select('game_id')
    .where((eb) => {
      const phase = eb
        .selectFrom('shared_rounds as r')
        .select('phase')
        .whereRef('r.game_id', '=', 'w.game_id')
        .orderBy('number', 'desc')
        .limit(1);
      return eb('watched_until', '>', now).or(phase, '<>', 'over');
    })
    .execute();
  return rows.map((row) => row.game_id);
}
