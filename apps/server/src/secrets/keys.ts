import { resolve } from 'node:path';
import type { Database } from '@pavilion/database';
import { UsageError } from '@pavilion/runtime';
import { abandonDataKeys, vaultStateOf } from '@pavilion/vault';
import { COMMAND } from '../cli/command-name';
import { generateKey, readKeyFile, writeKeyFile } from './key-file';

export interface KeySettings {
  readonly ENCRYPTION_KEY: readonly string[];
  readonly DATA_DIR: string;
}

const keyFileOf = ({ DATA_DIR }: KeySettings): string => resolve(DATA_DIR, 'encryption.key');

/** The key in the data folder, which only the embedded database has. */
export const storedKeyOf = async ({ kind }: Database, settings: KeySettings): Promise<string | undefined> =>
  kind === 'embedded' ? readKeyFile(keyFileOf(settings)) : undefined;

/** The setting comes first, so that setting it takes over from the file. */
export async function keysAtHand(database: Database, settings: KeySettings): Promise<string[]> {
  const stored = await storedKeyOf(database, settings);
  return [...settings.ENCRYPTION_KEY, ...(stored ? [stored] : [])];
}

export async function storeNewKey(settings: KeySettings): Promise<string> {
  const key = generateKey();
  await writeKeyFile(keyFileOf(settings), key);
  return key;
}

function lockedOut({ kind }: Database, settings: KeySettings): UsageError {
  const remedy =
    settings.ENCRYPTION_KEY.length > 0
      ? 'ENCRYPTION_KEY is not the one that this database was encrypted with. To change it, set it to NEW,OLD'
      : `This database is encrypted. Set ENCRYPTION_KEY to its key${kind === 'embedded' ? `, or put back ${keyFileOf(settings)}` : ''}`;
  return new UsageError(`${remedy}. If the key is lost for good, run: ${COMMAND} db abandon-key`);
}

/** The keys that open this database. An embedded one that needs none yet gets a new one. */
export async function keysToStartWith(database: Database, settings: KeySettings): Promise<string[]> {
  const keys = await keysAtHand(database, settings);
  if ((await vaultStateOf(database.db, keys)) === 'locked') throw lockedOut(database, settings);
  if (keys.length > 0) return keys;
  if (database.kind === 'embedded') return [await storeNewKey(settings)];
  throw new UsageError(
    `A PostgreSQL server needs ENCRYPTION_KEY. Give every node the same one, and keep a copy apart from your backups. Here is a new one: ENCRYPTION_KEY=${generateKey()}`,
  );
}

export async function abandonKey(database: Database, settings: KeySettings): Promise<void> {
  const keys = await keysAtHand(database, settings);
  await database.transaction(async ({ db }) => {
    if ((await vaultStateOf(db, keys)) !== 'locked')
      throw new UsageError('No key is missing, so nothing was changed.');
    await abandonDataKeys(db);
  });
}
