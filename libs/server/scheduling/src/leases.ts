import { sql } from 'kysely';
import { type Database, isDatabaseUnavailable, rowsOf, type Transaction } from '@pavilion/database';
import type { Clock } from './clock';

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

export function createLeases({ db }: Database, clock: Clock): Leases {
  const inMs = (ms: number): Date => new Date(clock.now() + ms);

  const renew: Leases['renew'] = async ({ name, epoch }, ttlMs) => {
    const query = sql`update leases set expires_at = ${inMs(ttlMs)} where name = ${name} and epoch = ${epoch} returning 1`;
    return (await rowsOf(db, query)).length > 0;
  };

  const isHeld: Leases['isHeld'] = async (tx, { name, epoch }) =>
    (await rowsOf(tx.db, sql`select 1 from leases where name = ${name} and epoch = ${epoch} for share`))
      .length > 0;

  return {
    renew,
    isHeld,
    async acquire(name, ttlMs) {
      const [lease] = await rowsOf(
        db,
        sql<Lease>`
          insert into leases values (${name}, 1, ${inMs(ttlMs)})
          on conflict (name) do update set epoch = leases.epoch + 1, expires_at = excluded.expires_at
            where leases.expires_at <= ${clock.date()}
          returning name, epoch`,
      );
      return lease ?? null;
    },
    async release(lease) {
      // It runs out by itself, and a stop must not fail for it.
      await renew(lease, 0).catch((error: unknown) => {
        if (!isDatabaseUnavailable(error)) throw error;
      });
    },
    async expireAll() {
      await sql`update leases set expires_at = 'epoch'`.execute(db);
    },
    async assertHeld(tx, lease) {
      if (!(await isHeld(tx, lease))) throw new LeaseLostError(lease);
    },
  };
}
