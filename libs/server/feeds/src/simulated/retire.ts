import { type Db, rowsOf } from '@pavilion/database';
import type { MatchBoard, Platform } from '@pavilion/ports';
import { sql } from 'kysely';
import { IS_RETIRED } from '../runner/saved-matches';

const LEASE_MS = 60_000;

/** Without its memo, a simulated or replayed match cannot resume. */
export async function retireMatchSeeds(db: Db): Promise<void> {
  await sql`update feed_matches set sealed_memo = null where sealed_memo is not null`.execute(db);
}

/** Voids them at once, whether or not this node runs the feeds. Their rows go last, so a kill loses none. */
export async function voidRetiredMatches({ database, leases }: Platform, board: MatchBoard): Promise<void> {
  const retired = await rowsOf(
    database.db,
    sql<{ key: string }>`select key from feed_matches where ${IS_RETIRED}`,
  );
  const lease = retired.length > 0 && (await leases.acquire('retired matches', LEASE_MS));
  if (!lease) return;
  try {
    const keys = new Set(retired.map(({ key }) => key));
    for (const { gameId, key } of await board.unfinished())
      if (keys.has(key)) await board.finish(lease, gameId, []);
    await sql`delete from feed_matches where ${IS_RETIRED}`.execute(database.db);
  } finally {
    await leases.release(lease);
  }
}
