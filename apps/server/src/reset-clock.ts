import { setTimeout as pause } from 'node:timers/promises';
import { endBettingWaits } from '@pavilion/betting';
import type { Database } from '@pavilion/database';
import { UsageError } from '@pavilion/runtime';
import { forgetClock, readClock } from '@pavilion/scheduling';
import { endSportsbookWaits } from '@pavilion/sportsbook-service';
import { addVaultTask } from '@pavilion/vault';

/** A running node reports its time every second. */
const SILENCE_MS = 2500;

/** Lets the next start take the host's time, though it is earlier. Answers by how many milliseconds it is. */
export async function resetClock(database: Database): Promise<number> {
  const { latestMs, hostMs } = await readClock(database);
  if (latestMs <= hostMs)
    throw new UsageError("Pavilion's time is not ahead of the host's, so nothing was changed.");
  if (database.kind === 'server') {
    await pause(SILENCE_MS);
    if ((await readClock(database)).latestMs !== latestMs) throw new UsageError('Stop every node first.');
  }
  await database.transaction(async ({ db }) => {
    await forgetClock(db);
    await endBettingWaits(db);
    await endSportsbookWaits(db);
    // A flight or a simulated match that was seen must not be played again from an earlier moment.
    await addVaultTask(db, 'retire');
  });
  return latestMs - hostMs;
}
