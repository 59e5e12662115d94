import { setTimeout } from 'node:timers/promises';
import { type Database, SHORT_LOCK_WAIT_MS, type Transaction } from '@pavilion/database';
import { AppError, codeOf } from '@pavilion/runtime';

// A lock is waited for in real time, so nothing here goes by the platform's clock.

const LATER_WAIT_MS = 5;
const REST_MS = 200;
/** How long work waits in all for what another transaction holds, before it is refused with TRY_AGAIN. */
export const LOCK_PATIENCE_MS = 15_000;

export const isLockTimeout = (error: unknown): boolean => codeOf(error) === '55P03';

interface Patience {
  /** Zero gives up after the first wait, for a caller that has other work and will come back. */
  readonly patienceMs?: number;
  readonly isByKey?: boolean;
}

/** A transaction that starts again when a lock is not to be had. In between it keeps no lock and no connection from others. */
export async function patiently<Result>(
  database: Database,
  work: (tx: Transaction) => Promise<Result>,
  { patienceMs = LOCK_PATIENCE_MS, isByKey }: Patience = {},
): Promise<Result> {
  const deadline = performance.now() + patienceMs;
  for (let lockWaitMs = SHORT_LOCK_WAIT_MS; ; lockWaitMs = LATER_WAIT_MS) {
    try {
      return await database.transaction(work, { isByKey, lockWaitMs });
    } catch (error) {
      if (!isLockTimeout(error)) throw error;
      if (performance.now() >= deadline) throw new AppError('TRY_AGAIN');
      await setTimeout(REST_MS);
    }
  }
}
