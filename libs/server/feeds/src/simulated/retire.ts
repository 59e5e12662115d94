import type { Db } from '@pavilion/database';
import type { MatchBoard, Platform } from '@pavilion/ports';
import { IS_RETIRED } from '../runner/saved-matches';
import { tablesOf } from '../tables';

const LEASE_MS = 60_000;

/** Without its memo, a simulated or replayed match cannot resume. */
export async function retireMatchSeeds(db: Db): Promise<void> {
  await tablesOf(db).updateTable('feed_matches').set({ sealed_memo: null }).execute();
}

/** Voids them at once, whether or not this node runs the feeds. Their rows go last, so a kill loses none. */
export async function voidRetiredMatches({ database, leases }: Platform, board: MatchBoard): Promise<void> {
  const db = tablesOf(database.db);
  const retired = await db.selectFrom('feed_matches').select('key').where(IS_RETIRED).execute();
  const lease = retired.length > 0 && (await leases.acquire('retired matches', LEASE_MS));
  if (!lease) return;
  try {
    const keys = new Set(retired.map(({ key }) => key));
    for (const { gameId, key } of await board.unfinished())
      if (keys.has(key)) await board.finish(lease, gameId, []);
    await db.deleteFrom('feed_matches').where(IS_RETIRED).execute();
  } finally {
    await leases.release(lease);
  }
}
