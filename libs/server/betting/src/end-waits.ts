import type { Db } from '@pavilion/database';
import { eb, tablesOf } from './tables';

/** For a clock that is put back while no node runs: bets in their delay then lapse, and no feed counts as heard. */
export async function endBettingWaits(db: Db): Promise<void> {
  const [tables, longAgo] = [tablesOf(db), new Date(0)];
  await tables.updateTable('orders').set({ due_at: longAgo }).where('state', '=', 'pending').execute();
  await tables.updateTable('cash_outs').set({ due_at: longAgo }).where('status', '=', 'pending').execute();
  const isFed = eb('heartbeat_at', 'is not', null).and('finished_at', 'is', null);
  await tables.updateTable('matches').set({ heartbeat_at: longAgo }).where(isFed).execute();
}
