import type { Db } from '@pavilion/database';
import { tablesOf } from '../tables';

/** For a clock that is put back while no node runs: bets in their delay then lapse. */
export async function endSportsbookWaits(db: Db): Promise<void> {
  await tablesOf(db)
    .updateTable('sportsbook_bets')
    .set({ due_at: new Date(0) })
    .where('status', '=', 'pending')
    .execute();
}
