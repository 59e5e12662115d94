import { resolve } from 'node:path';
import type { StaffSession } from '@pavilion/http';
import { BACKUP_SETTINGS, backupMigrations, createBackups } from '@pavilion/operations';
import { writeLiveBackup } from '../secrets/live-backup';
import { defineArea } from './area';

interface Needs {
  staff: { checkPassword: (staff: StaffSession, password: string) => Promise<unknown> };
}

export const backupsArea = defineArea({
  settings: BACKUP_SETTINGS,
  migrations: backupMigrations,
  wire: ({ platform }, settings, others: () => Needs) =>
    createBackups(platform, {
      folder: settings.BACKUP_DIR ? resolve(settings.BACKUP_DIR) : resolve(settings.DATA_DIR, 'backups'),
      everyHours: settings.BACKUP_EVERY_HOURS,
      keep: settings.BACKUP_KEEP,
      key: settings.ENCRYPTION_KEY.length > 0 ? 'setting' : 'beside',
      write: (file, signal) => writeLiveBackup(platform.database, settings, file, signal),
      checkPassword: (staff, password) => others().staff.checkPassword(staff, password),
    }),
});
