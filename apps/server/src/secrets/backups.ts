import type { Database } from '@pavilion/database';
import { type BackupSummary, exportDatabase, importDatabase, snapshotAfter } from '@pavilion/operations';
import { UsageError } from '@pavilion/runtime';
import { createVault, isVaultTaskDue, loadDataKeys, vaultStateOf } from '@pavilion/vault';
import { migrations } from '../migrations';
import { generateKey, readKeyFile, writeKeyFile } from './key-file';
import { keysAtHand, type KeySettings, storedKeyOf, storeNewKey } from './keys';
import { sealPlainSecrets } from './seal-plain-secrets';

export const keyBeside = (backup: string): string => `${backup}.key`;

export interface WrittenBackup extends BackupSummary {
  /** `beside` for a generated key. `setting` for ENCRYPTION_KEY, which is never written. */
  readonly key: 'beside' | 'setting';
  /** Only if an earlier version's database was exported without its key. */
  readonly hasPlainSecrets: boolean;
}

/** Reads the database as its first start will leave it, and changes nothing. */
const asIfSealed = (database: Database, keys: readonly string[]): Database['snapshot'] =>
  snapshotAfter(database, async (db) => {
    const vault = createVault(database);
    await vault.open(keys, db);
    await sealPlainSecrets(db, vault);
  });

async function putKeyBeside(backup: string, key: string): Promise<void> {
  const file = keyBeside(backup);
  const present = await readKeyFile(file);
  if (present === undefined) await writeKeyFile(file, key);
  else if (present !== key) throw new UsageError(`${file} holds another key. Choose another name.`);
}

export async function writeBackup(
  database: Database,
  settings: KeySettings,
  file: string,
): Promise<WrittenBackup> {
  const { db } = database;
  const [atHand, stored] = [await keysAtHand(database, settings), await storedKeyOf(database, settings)];
  const state = await vaultStateOf(db, atHand);
  const hasPlainSecrets = await isVaultTaskDue(db, 'seal');
  const sealsNow = state === 'unprotected' || (state === 'opens' && hasPlainSecrets);
  const keys = atHand.length > 0 ? atHand : [generateKey()];

  async function generatedKey(): Promise<string | undefined> {
    if (sealsNow) return settings.ENCRYPTION_KEY.length > 0 ? undefined : keys[0];
    return stored && (await vaultStateOf(db, [stored])) === 'opens' ? stored : undefined;
  }
  const generated = await generatedKey();
  const source = sealsNow ? { ...database, snapshot: asIfSealed(database, keys) } : database;
  const summary = await exportDatabase(source, file, async () => {
    if (generated) await putKeyBeside(file, generated);
  });
  return { ...summary, key: generated ? 'beside' : 'setting', hasPlainSecrets: hasPlainSecrets && !sealsNow };
}

export interface RestoredBackup extends BackupSummary {
  /** What a start needs: nothing more, the key beside the backup as its ENCRYPTION_KEY, or a key that was not found. */
  readonly key: 'settled' | 'beside' | 'missing';
}

/** Imports a backup and puts it under this installation's own key. The books are restored even without a key. */
export async function restoreBackup(
  database: Database,
  settings: KeySettings,
  file: string,
): Promise<RestoredBackup> {
  const [own, beside] = [await keysAtHand(database, settings), await readKeyFile(keyBeside(file))];
  const found = beside ? [beside] : [];
  let key: RestoredBackup['key'] = 'settled';
  const summary = await importDatabase(database, file, migrations, async (db) => {
    const state = await vaultStateOf(db, [...own, ...found]);
    if (state === 'locked') key = 'missing';
    if (state !== 'opens') return;
    if (own.length === 0 && database.kind === 'embedded') own.push(await storeNewKey(settings));
    if (own.length === 0) key = 'beside';
    else await loadDataKeys(db, [...own, ...found]);
  });
  return { ...summary, key };
}
