import { hkdfSync, randomBytes } from 'node:crypto';
import { type Selectable, sql } from 'kysely';
import { type Db, rowsOf } from '@pavilion/database';
import { UsageError } from '@pavilion/runtime';
import { decrypt, encrypt, KEY_BYTES } from './cipher';
import { type Tables, tablesOf } from './tables';
import { addVaultTask } from './tasks';

const DATA_KEY = 'data key';

/** `is_lost` is missing until the database is migrated. */
type KeyRow = Selectable<Tables['vault_keys']>;

/** By id. Null stands for one whose secret was lost. */
export type DataKeys = ReadonlyMap<number, Buffer | null>;

/** `unprotected` is a database that needs no secret yet: a new one, or one whose data key is in the clear. */
export type VaultState = 'unprotected' | 'opens' | 'locked';

const wrapperOf = (secret: string): Buffer =>
  Buffer.from(hkdfSync('sha256', secret, '', DATA_KEY, KEY_BYTES));

const keyRows = (db: Db): Promise<KeyRow[]> =>
  tablesOf(db).selectFrom('vault_keys').selectAll().orderBy('id').execute();

function unwrap({ key, is_wrapped }: KeyRow, secrets: readonly string[]): Buffer | null {
  if (!is_wrapped) return Buffer.from(key, 'base64');
  for (const secret of secrets) {
    try {
      return decrypt(wrapperOf(secret), Buffer.from(key, 'base64'), DATA_KEY);
    } catch {
      // An earlier secret may open it.
    }
  }
  return null;
}

/** It changes nothing, and may be asked before the migrations have run. */
export async function vaultStateOf(db: Db, secrets: readonly string[]): Promise<VaultState> {
  const tables = await rowsOf(db, sql`select 1 where to_regclass('vault_keys') is not null`);
  const needed = (tables.length > 0 ? await keyRows(db) : []).filter((row) => row.is_wrapped && !row.is_lost);
  if (needed.length === 0) return 'unprotected';
  return needed.every((row) => unwrap(row, secrets)) ? 'opens' : 'locked';
}

/** Wraps every data key that the secrets open under the first of them. `db` must be a transaction. */
export async function loadDataKeys(db: Db, secrets: readonly string[]): Promise<DataKeys> {
  const [secret] = secrets;
  if (secret === undefined) throw new UsageError('Set ENCRYPTION_KEY to start.');
  await sql`lock table vault_keys in exclusive mode`.execute(db);
  const rows = await keyRows(db);
  const keys = new Map(rows.map((row) => [row.id, unwrap(row, secrets)]));
  if (rows.some((row) => !row.is_lost && !keys.get(row.id)))
    throw new UsageError(
      'ENCRYPTION_KEY is not the one that this database was encrypted with. To change it, set it to NEW,OLD.',
    );
  const newest = rows.at(-1);
  // Earlier backups hold a key that was never wrapped, and anyone may hold a lost secret: neither seals anything more.
  if (!newest?.is_wrapped || newest.is_lost) keys.set((newest?.id ?? 0) + 1, randomBytes(KEY_BYTES));
  for (const [id, key] of keys) {
    if (!key) continue;
    const row = { id, key: encrypt(wrapperOf(secret), key, DATA_KEY).toString('base64'), is_wrapped: true };
    await tablesOf(db)
      .insertInto('vault_keys')
      .values(row)
      .onConflict((known) => known.column('id').doUpdateSet({ ...row, is_lost: false }))
      .execute();
  }
  return keys;
}

/** Lets the database open without its secret. The wrapped keys stay, in case that turns up. `db` must be a transaction. */
export async function abandonDataKeys(db: Db): Promise<void> {
  await tablesOf(db)
    .updateTable('vault_keys')
    .set({ is_lost: true })
    .where('is_wrapped', '=', true)
    .execute();
  await addVaultTask(db, 'retire');
}
