import type { Db } from '@pavilion/database';
import { sql } from 'kysely';

/** For a clock that is put back while no node runs: bets in their delay then lapse, and no feed counts as heard. */
export async function endBettingWaits(db: Db): Promise<void> {
  await sql`update orders set due_at = 'epoch' where state = 'pending'`.execute(db);
  await sql`update cash_outs set due_at = 'epoch' where status = 'pending'`.execute(db);
  await sql`update matches set heartbeat_at = 'epoch' where heartbeat_at is not null and finished_at is null`.execute(
    db,
  );
}
