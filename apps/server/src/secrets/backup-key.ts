import type { Database } from '@pavilion/database';
import type { BackupSummary } from '@pavilion/operations';
import { UsageError } from '@pavilion/runtime';
import { vaultStateOf } from '@pavilion/vault';
import { readKeyFile, writeKeyFile } from './key-file';
import { type KeySettings, storedKeyOf } from './keys';

export interface WrittenBackup extends BackupSummary {
  /** `beside` for a generated key. `setting` for ENCRYPTION_KEY, which is never written. */
  readonly key: 'beside' | 'setting';
  /** Only if an earlier version's database was exported without its key. */
  readonly hasPlainSecrets: boolean;
}

export const keyBeside = (backup: string): string => `${backup}.key`;

/** The key in the data folder, if it is the one that opens the database. */
export async function generatedKeyOf(database: Database, settings: KeySettings): Promise<string | undefined> {
  const stored = await storedKeyOf(database, settings);
  return stored && (await vaultStateOf(database.db, [stored])) === 'opens' ? stored : undefined;
}

export async function putKeyBeside(backup: string, key: string | undefined): Promise<void> {
  if (key === undefined) return;
  const file = keyBeside(backup);
  const present = await readKeyFile(file);
  if (present === undefined) await writeKeyFile(file, key);
  else if (present !== key) throw new UsageError(`${file} holds another key. Choose another name.`);
}
