import {
  defineRoutes,
  fileReply,
  rowId,
  staffBrandQuery,
  staffListQuery,
  staffPageOf,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { STAFF_PASSWORD_LENGTH } from './constants';

const backupSchema = z.object({
  id: z.number(),
  origin: z.enum(['schedule', 'staff', 'command']),
  startedBy: z.string().nullable(),
  file: z.string(),
  status: z.enum(['running', 'done', 'failed']),
  startedAt: z.iso.datetime(),
  endedAt: z.iso.datetime().nullable(),
  bytes: z.number().nullable(),
  failure: z.string().nullable(),
  /** Whether the node that answers has the file in its folder of backups. */
  isHere: z.boolean(),
});
export type Backup = z.infer<typeof backupSchema>;
export type BackupOrigin = Backup['origin'];

const backupStateSchema = z.object({
  folder: z.string(),
  /** 0 is no schedule. */
  everyHours: z.number(),
  keep: z.number(),
  /** A generated key is written `beside` each backup. The `setting` ENCRYPTION_KEY never is. */
  key: z.enum(['beside', 'setting']),
  isRunning: z.boolean(),
  lastGood: backupSchema.nullable(),
  /** The server's latest backup, if that failed. */
  failed: backupSchema.nullable(),
  dueAt: z.iso.datetime().nullable(),
  isOverdue: z.boolean(),
});
export type BackupState = z.infer<typeof backupStateSchema>;

/** A backup holds every brand's players. */
const forAdmins = { method: 'GET', access: 'staff', allBrands: true } as const;

export const backupRoutes = defineRoutes({
  backups: {
    ...forAdmins,
    path: '/admin/backups',
    summary: 'The backups that were made or tried, newest first',
    exports: 'the list of backups',
    query: staffListQuery,
    data: staffPageOf(backupSchema),
  },
  backupState: {
    ...forAdmins,
    path: '/admin/backups/state',
    summary: 'When the last backup was made and the next is due, and whether one has failed',
    data: backupStateSchema,
  },
  backupTroubles: {
    ...forAdmins,
    path: '/admin/backups/count',
    summary: '1 if the last backup failed or one is overdue, and otherwise 0',
    query: staffBrandQuery,
    data: z.object({ count: z.number() }),
  },
  makeBackup: {
    ...forAdmins,
    method: 'POST',
    path: '/admin/backups',
    summary: 'Begin a backup',
    data: backupSchema,
  },
  downloadBackup: {
    ...forAdmins,
    ...fileReply,
    method: 'POST',
    path: '/admin/backups/:id/download',
    summary: 'Download a backup, without its key',
    params: z.object({ id: rowId }),
    body: z.object({ password: z.string().min(1).max(STAFF_PASSWORD_LENGTH.max) }),
  },
});
