import { stat } from 'node:fs/promises';
import type { AuditReport } from '@pavilion/ledger';
import { addBackupRecord } from '@pavilion/operations';
import { auditBooks } from '../../audit';
import type { WrittenBackup } from '../../secrets/backup-key';
import type { Host } from './host';

export const databaseTasks = {
  auditBooks: ({ database }: Host): Promise<AuditReport> => auditBooks(database),

  async exportDatabase(host: Host, file: string): Promise<WrittenBackup> {
    const startedAt = host.now();
    const written = await host.writeBackup(file);
    const { size: bytes } = await stat(file, { bigint: true });
    const record = { origin: 'command', file, bytes, started_at: startedAt, ended_at: host.now() } as const;
    // The backup is good even where the database is read-only, or its disk is full.
    await addBackupRecord(host.database.db, record).catch(() => undefined);
    return written;
  },
};
