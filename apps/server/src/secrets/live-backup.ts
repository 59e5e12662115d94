import type { Database } from '@pavilion/database';
import { exportDatabase } from '@pavilion/operations';
import { generatedKeyOf, putKeyBeside, type WrittenBackup } from './backup-key';
import type { KeySettings } from './keys';

/** For a server that is running, whose secrets are sealed already. Bets go on, and the disk keeps room for them. */
export async function writeLiveBackup(
  database: Database,
  settings: KeySettings,
  file: string,
  signal: AbortSignal,
): Promise<WrittenBackup> {
  const generated = await generatedKeyOf(database, settings);
  const summary = await exportDatabase({ ...database, snapshot: database.snapshotApart }, file, {
    signal,
    sparesDisk: true,
    beforeNaming: () => putKeyBeside(file, generated),
  });
  return { ...summary, key: generated ? 'beside' : 'setting', hasPlainSecrets: false };
}
