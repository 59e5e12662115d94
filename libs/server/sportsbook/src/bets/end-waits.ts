import type { Db } from '@pavilion/database';
import { sql } from 'kysely';

/** For a clock that is put back while no node runs: bets in their delay then lapse. */
export async function endSportsbookWaits(db: Db): Promise<void> {
  await sql`update sportsbook_bets set due_at = 'epoch' where status = 'pending'`.execute(db);
}
