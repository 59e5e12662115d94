import { sql } from 'kysely';
import { type Database, type Db, isDatabaseUnavailable, type Transaction } from '@pavilion/database';
import type { Clock } from './clock';
import { tablesOf } from './tables';

/** The right to do work that must run once. Each new holder gets a higher epoch. */
export interface Lease {
  readonly name: string;
  readonly epoch: number;
}

export class LeaseLostError extends Error {
  constructor(lease: Lease) {
    super(`The lease "${lease.name}" has moved on from epoch ${lease.epoch}`);
  }
}

export interface Leases {
  /** Null while someone holds it, this node included. */
  acquire(name: string, ttlMs: number): Promise<Lease | null>;
  /** False once another has taken it. */
  renew(lease: Lease, ttlMs: number): Promise<boolean>;
  release(lease: Lease): Promise<void>;
  /** For a process that knows it is alone, and need not wait for a dead one's leases to run out. */
  expireAll(): Promise<void>;
  /** A true answer stays true until the transaction ends. Ask before taking any other lock. */
  isHeld(tx: Transaction, lease: Lease): Promise<boolean>;
  /** As `isHeld`, but throws LeaseLostError. */
  assertHeld(tx: Transaction, lease: Lease): Promise<void>;
}

/** For when no holder can be running on this database, or the time of their expiries is forgotten. */
export async function expireLeases(db: Db): Promise<void> {
  await tablesOf(db)
    .updateTable('leases')
    .set({ expires_at: new Date(0) })
    .execute();
}

export function createLeases({ db }: Database, clock: Clock): Leases {
  const endingIn = (ms: number): { expires_at: Date } => ({ expires_at: new Date(clock.now() + ms) });

  const renew: Leases['renew'] = async ({ name, epoch }, ttlMs) => {
    const renewal = tablesOf(db).updateTable('leases').set(endingIn(ttlMs)).returning('epoch');
    return Boolean(await renewal.where((row) => row.and({ name, epoch })).executeTakeFirst());
  };

  const isHeld: Leases['isHeld'] = async (tx, { name, epoch }) => {
    const locked = tablesOf(tx.db).selectFrom('leases').select('epoch').forShare();
    return Boolean(await locked.where((row) => row.and({ name, epoch })).executeTakeFirst());
  };

  return {
    renew,
    isHeld,
    expireAll: () => expireLeases(db),
    async acquire(name, ttlMs) {
      const takeOver = { epoch: sql<number>`leases.epoch + 1`, ...endingIn(ttlMs) };
      const lease = await tablesOf(db)
        .insertInto('leases')
        .values({ name, epoch: 1, ...endingIn(ttlMs) })
        .onConflict((held) =>
          held.column('name').doUpdateSet(takeOver).where('leases.expires_at', '<=', clock.date()),
        )
        .returning(['name', 'epoch'])
        .executeTakeFirst();
      return lease ?? null;
    },
    async release(lease) {
      // It runs out by itself, and a stop must not fail for it.
      await renew(lease, 0).catch((error: unknown) => {
        if (!isDatabaseUnavailable(error)) throw error;
      });
    },
    async assertHeld(tx, lease) {
      if (!(await isHeld(tx, lease))) throw new LeaseLostError(lease);
    },
  };
}
