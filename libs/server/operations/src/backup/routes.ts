import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { HOUR_MS } from '@pavilion/contract';
import type { Backup, BackupState } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { mapPage, pageOf, within } from '@pavilion/database';
import type { Api, CsvColumns, StaffSession } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import type { BackupPlan, Keeper } from './keeper';
import { type BackupRow, recordsOf } from './records';

const OVERDUE_AFTER_MS = HOUR_MS;

const COLUMNS: CsvColumns<Backup> = {
  Started: { at: 'startedAt' },
  Ended: { at: 'endedAt' },
  Origin: 'origin',
  By: 'startedBy',
  Status: 'status',
  File: 'file',
  Bytes: 'bytes',
  Failure: 'failure',
};

export interface BackupDesk extends BackupPlan {
  readonly key: BackupState['key'];
  /** Throws unless it is theirs. */
  readonly checkPassword: (staff: StaffSession, password: string) => Promise<unknown>;
}

export function registerBackupRoutes(api: Api, platform: Platform, desk: BackupDesk, keeper: Keeper): void {
  const { database, clock } = platform;
  const { folder, everyHours, keep, key } = desk;
  const records = recordsOf(database.db).selectFrom('backups').selectAll();
  const newestFirst = records.orderBy('id', 'desc').limit(1);

  /** The command's file is wherever its user chose, and is never served. */
  const isHere = ({ origin, bytes, file }: BackupRow): boolean =>
    origin !== 'command' && bytes !== null && existsSync(join(folder, file));

  const backupFrom = (row: BackupRow): Backup => ({
    id: row.id,
    origin: row.origin,
    startedBy: row.started_by,
    file: row.file,
    status: row.ended_at === null ? 'running' : row.failure === null ? 'done' : 'failed',
    startedAt: row.started_at.toISOString(),
    endedAt: row.ended_at?.toISOString() ?? null,
    bytes: row.bytes === null ? null : Number(row.bytes),
    failure: row.failure,
    isHere: isHere(row),
  });

  async function state(): Promise<BackupState> {
    const lastGood = await newestFirst.where('bytes', 'is not', null).executeTakeFirst();
    const lastOwn = newestFirst.where('origin', '<>', 'command');
    const lastEnded = await lastOwn.where('ended_at', 'is not', null).executeTakeFirst();
    const isRunning = (await lastOwn.executeTakeFirst())?.ended_at === null;
    const dueAt = await keeper.dueAt();
    return {
      folder,
      everyHours,
      keep,
      key,
      isRunning,
      lastGood: lastGood ? backupFrom(lastGood) : null,
      failed: lastEnded?.failure ? backupFrom(lastEnded) : null,
      dueAt: dueAt === null ? null : new Date(dueAt).toISOString(),
      // A database that refuses writes cannot even record the failure.
      isOverdue: dueAt !== null && clock.now() - dueAt > OVERDUE_AFTER_MS,
    };
  }

  api.route(staffRoutes.backupState, state);
  api.route(staffRoutes.backupTroubles, async () => {
    const { failed, isOverdue } = await state();
    return { count: failed || isOverdue ? 1 : 0 };
  });
  api.list(staffRoutes.backups, COLUMNS, async ({ query, period }) =>
    mapPage(await pageOf(database.db, records.where(within('started_at', period)), 'id', query), backupFrom),
  );
  api.route(staffRoutes.makeBackup, async ({ staff }) => backupFrom(await keeper.begin(staff.username)));

  api.route(staffRoutes.downloadBackup, async ({ staff, params, body, reply }) => {
    await desk.checkPassword(staff, body.password);
    const row = await records.where('id', '=', params.id).executeTakeFirst();
    if (!row || !isHere(row)) throw new AppError('BACKUP_NOT_HERE');
    const file = await open(join(folder, row.file));
    void reply.header('content-length', (await file.stat()).size);
    return { body: file.createReadStream(), contentType: 'application/gzip', fileName: row.file };
  });
}
