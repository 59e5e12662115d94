import type { Db, Transaction } from '@pavilion/database';
import { patiently } from '@pavilion/ledger';
import { sql } from 'kysely';
import type { Context } from '../context';

const SCAN_LOCK = 4202;

/** Whoever holds it takes no wallet's or market's lock afterwards, so no bet ever waits for it. */
export async function takeScanLock(db: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(${SCAN_LOCK})`.execute(db);
}

/** Scans and reviews take turns across all nodes, so that each piece of evidence is counted once. */
export const underScanLock = <Result>(
  { database }: Context,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> =>
  patiently(
    database,
    async (tx) => {
      await takeScanLock(tx.db);
      return work(tx);
    },
    { isByKey: true },
  );
