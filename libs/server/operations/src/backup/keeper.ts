import { mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR_MS, MINUTE_MS } from '@pavilion/contract';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { Lease } from '@pavilion/scheduling';
import { fileNameFor, tidyFolder } from './folder';
import { addRecord, type BackupRow, recordsOf } from './records';

const LEASE = 'backup';
const LEASE_MS = 2 * MINUTE_MS;
const RENEW_MS = 20_000;
const BACKUP_CHECK_MS = 5 * MINUTE_MS;
const BACKUP_RETRY_MS = HOUR_MS;
const CUT_SHORT = 'The server stopped before it was finished.';

export interface BackupPlan {
  readonly folder: string;
  /** 0 is no schedule. */
  readonly everyHours: number;
  readonly keep: number;
  /** Writes a whole backup to this file, or nothing. */
  write(file: string, signal: AbortSignal): Promise<unknown>;
}

export interface Keeper {
  /** Begins a backup, and returns without waiting for it. */
  begin(username: string): Promise<BackupRow>;
  /** When the schedule next makes one. Null if there is no schedule. */
  dueAt(): Promise<number | null>;
  start(): void;
  /** Gives up a backup that is being made. */
  stop(): Promise<void>;
}

export function createKeeper(platform: Platform, plan: BackupPlan): Keeper {
  const { database, clock, leases, jobs, random, log } = platform;
  const db = recordsOf(database.db);
  const newestFirst = db.selectFrom('backups').selectAll().orderBy('id', 'desc');
  const stopping = new AbortController();
  let running: Promise<unknown> = Promise.resolve();

  const tidy = async (): Promise<void> =>
    tidyFolder(plan.folder, await newestFirst.where('origin', '<>', 'command').execute(), plan.keep);

  async function dueAt(): Promise<number | null> {
    if (plan.everyHours === 0) return null;
    const last = await newestFirst.where('origin', '=', 'schedule').limit(1).executeTakeFirst();
    if (!last) return clock.now();
    return last.started_at.getTime() + (last.failure === null ? plan.everyHours * HOUR_MS : BACKUP_RETRY_MS);
  }

  async function make({ id, file }: BackupRow): Promise<void> {
    const path = join(plan.folder, file);
    let outcome: Pick<BackupRow, 'bytes' | 'failure'>;
    try {
      await mkdir(plan.folder, { recursive: true, mode: 0o700 });
      await plan.write(path, stopping.signal);
      outcome = { bytes: (await stat(path, { bigint: true })).size, failure: null };
      log.info({ file: path }, 'a backup was made');
    } catch (error) {
      outcome = { bytes: null, failure: stopping.signal.aborted ? CUT_SHORT : (error as Error).message };
      log.error({ err: error, file: path }, 'a backup failed');
    }
    await db
      .updateTable('backups')
      .set({ ...outcome, ended_at: clock.date() })
      .where('id', '=', id)
      .execute();
    await tidy();
  }

  /** Whoever has the lease is alone, so a backup that has not ended was cut short. */
  async function beginUnder(lease: Lease, username: string | null): Promise<BackupRow | null> {
    let row: BackupRow | null = null;
    try {
      const cutShort = { failure: CUT_SHORT, ended_at: clock.date() };
      await db.updateTable('backups').set(cutShort).where('ended_at', 'is', null).execute();
      if (username === null && ((await dueAt()) ?? Infinity) > clock.now()) return null;
      row = await addRecord(database.db, {
        origin: username === null ? 'schedule' : 'staff',
        started_by: username,
        file: fileNameFor(clock.date(), random.bytes(3).toString('hex')),
        started_at: clock.date(),
      });
    } finally {
      if (!row) await leases.release(lease);
    }
    // Not as a job, for which a stopping server would wait.
    const stopRenewing = jobs.every("keep the backup's lease", RENEW_MS, () => leases.renew(lease, LEASE_MS));
    running = make(row)
      .finally(() => {
        stopRenewing();
        return leases.release(lease);
      })
      .catch((error: unknown) => log.error({ err: error }, 'a backup could not be finished off'));
    return row;
  }

  async function check(): Promise<void> {
    const isDue = ((await dueAt()) ?? Infinity) <= clock.now();
    const isUnfinished = await newestFirst.where('ended_at', 'is', null).executeTakeFirst();
    const lease = (isDue || isUnfinished) && (await leases.acquire(LEASE, LEASE_MS));
    // Every node tidies, since each may have a folder of its own.
    if (!lease || !(await beginUnder(lease, null))) await tidy();
  }

  return {
    dueAt,
    async begin(username) {
      const lease = await leases.acquire(LEASE, LEASE_MS);
      const row = lease && (await beginUnder(lease, username));
      if (!row) throw new AppError('BACKUP_RUNNING');
      return row;
    },
    start: () => void jobs.every('make a backup when one is due', BACKUP_CHECK_MS, check),
    async stop() {
      stopping.abort();
      await running;
    },
  };
}
