import type { Db } from '@pavilion/database';
import { tablesOf } from '../tables';

/** For a clock that is put back while no node runs: bets and cash outs in their delay then lapse. */
export async function endSportsbookWaits(db: Db): Promise<void> {
  for (const table of ['sportsbook_bets', 'sportsbook_cash_outs'] as const)
    await tablesOf(db)
      .updateTable(table)
      .set({ due_at: new Date(0) })
      .where('status', '=', 'pending')
      .execute();
}
