import type { Database } from '@pavilion/database';
import {
  type BackupSummary,
  exportDatabase,
  forgetUnfinishedBackups,
  importDatabase,
  snapshotAfter,
} from '@pavilion/operations';
import { createVault, isVaultTaskDue, loadDataKeys, vaultStateOf } from '@pavilion/vault';
import { migrations } from '../migrations';
import { generatedKeyOf, keyBeside, putKeyBeside, type WrittenBackup } from './backup-key';
import { generateKey, readKeyFile } from './key-file';
import { keysAtHand, type KeySettings, storeNewKey } from './keys';
import { sealPlainSecrets } from './seal-plain-secrets';

/** Reads the database as its first start will leave it, and changes nothing. */
const asIfSealed = (database: Database, keys: readonly string[]): Database['snapshot'] =>
  snapshotAfter(database, async (db) => {
    const vault = createVault(database);
    await vault.open(keys, db);
    await sealPlainSecrets(db, vault);
  });

export async function writeBackup(
  database: Database,
  settings: KeySettings,
  file: string,
): Promise<WrittenBackup> {
  const { db } = database;
  const atHand = await keysAtHand(database, settings);
  const state = await vaultStateOf(db, atHand);
  const hasPlainSecrets = await isVaultTaskDue(db, 'seal');
  const sealsNow = state === 'unprotected' || (state === 'opens' && hasPlainSecrets);
  const keys = atHand.length > 0 ? atHand : [generateKey()];

  async function generatedKey(): Promise<string | undefined> {
    if (sealsNow) return settings.ENCRYPTION_KEY.length > 0 ? undefined : keys[0];
    return generatedKeyOf(database, settings);
  }
  const generated = await generatedKey();
  const source = sealsNow ? { ...database, snapshot: asIfSealed(database, keys) } : database;
  const summary = await exportDatabase(source, file, { beforeNaming: () => putKeyBeside(file, generated) });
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
    await forgetUnfinishedBackups(db);
    const state = await vaultStateOf(db, [...own, ...found]);
    if (state === 'locked') key = 'missing';
    if (state !== 'opens') return;
    if (own.length === 0 && database.kind === 'embedded') own.push(await storeNewKey(settings));
    if (own.length === 0) key = 'beside';
    else await loadDataKeys(db, [...own, ...found]);
  });
  return { ...summary, key };
}
