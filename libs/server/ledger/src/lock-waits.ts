import { setTimeout } from 'node:timers/promises';
import type { Database, Transaction } from '@pavilion/database';
import { AppError, codeOf } from '@pavilion/runtime';
import { sql } from 'kysely';

// A lock is waited for in real time, so nothing here goes by the platform's clock.

/** Far longer than a healthy transaction keeps a market or a wallet. */
const FIRST_WAIT_MS = 250;
const LATER_WAIT_MS = 5;
const REST_MS = 200;
/** A node that says nothing for this long while it holds markets or wallets is frozen, and loses its transaction. */
const FROZEN_AFTER_MS = 5000;
/** How long work waits in all for what another transaction holds, before it is refused with TRY_AGAIN. */
export const LOCK_PATIENCE_MS = 15_000;

export const isLockTimeout = (error: unknown): boolean => codeOf(error) === '55P03';

/** Runs work that locks markets or wallets, so that it neither waits long for a lock nor keeps one if this node freezes. */
export async function withShortWaits<Result>(
  { kind }: Database,
  tx: Transaction,
  work: () => Promise<Result>,
  waitMs = FIRST_WAIT_MS,
): Promise<Result> {
  if (kind === 'embedded') return work();
  const limits = tx.sendNow(sql`
    select set_config('lock_timeout', ${String(waitMs)}, true),
      set_config('idle_in_transaction_session_timeout', ${String(FROZEN_AFTER_MS)}, true)`);
  // Should it fail, so does every statement of the work, and with the same error.
  limits.catch(() => undefined);
  return work();
}

export interface Patience {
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
  for (let waitMs = FIRST_WAIT_MS; ; waitMs = LATER_WAIT_MS) {
    try {
      return await database.transaction((tx) => withShortWaits(database, tx, () => work(tx), waitMs), {
        isByKey,
      });
    } catch (error) {
      if (!isLockTimeout(error)) throw error;
      if (performance.now() >= deadline) throw new AppError('TRY_AGAIN');
      await setTimeout(REST_MS);
    }
  }
}
