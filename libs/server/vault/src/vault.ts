import { createHmac } from 'node:crypto';
import type { Database, Db } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';
import { decrypt, encrypt } from './cipher';
import { type DataKeys, loadDataKeys } from './data-keys';

/**
 * Encrypts with data keys that all nodes read from the database, where the operator's secret wraps them.
 * A `label` says what a value is and whose, so that one copied to another row does not open.
 */
export interface Vault {
  /** The first secret wraps the data keys from now on. The others are earlier ones, being replaced. */
  open(secrets: readonly string[], transaction?: Db): Promise<void>;
  seal(plain: Buffer, label: string): Buffer;
  /** NOT_FOUND for what was sealed under a key that has been abandoned. */
  unseal(sealed: Buffer, label: string): Buffer;
  sealText(plain: string, label: string): string;
  unsealText(sealed: string, label: string): string;
  /** Whether this text was sealed under a key that has been abandoned. */
  isLost(sealed: string): boolean;
  /** Tells equal values from others, and cannot be guessed at without the key. It changes only if the key is abandoned. */
  fingerprint(plain: string, label: string): string;
}

const KEY_ID_BYTES = 2;
const FINGERPRINT_BYTES = 12;

export function createVault(database: Database): Vault {
  let keys: DataKeys = new Map();

  function keyOf(id: number): Buffer {
    if (keys.size === 0) throw new AppError('TRY_AGAIN');
    const key = keys.get(id);
    if (key === null) throw new AppError('NOT_FOUND');
    if (!key) throw new Error('Another node has a newer data key: restart this one with its ENCRYPTION_KEY.');
    return key;
  }

  const newestId = (): number => Math.max(0, ...keys.keys());

  const seal: Vault['seal'] = (plain, label) => {
    const id = newestId();
    const header = Buffer.alloc(KEY_ID_BYTES);
    header.writeUInt16BE(id);
    return Buffer.concat([header, encrypt(keyOf(id), plain, label)]);
  };
  const unseal: Vault['unseal'] = (sealed, label) =>
    decrypt(keyOf(sealed.readUInt16BE()), sealed.subarray(KEY_ID_BYTES), label);

  return {
    async open(secrets, transaction) {
      keys = await (transaction
        ? loadDataKeys(transaction, secrets)
        : database.transaction(({ db }) => loadDataKeys(db, secrets)));
    },
    seal,
    unseal,
    sealText: (plain, label) => seal(Buffer.from(plain), label).toString('base64'),
    unsealText: (sealed, label) => unseal(Buffer.from(sealed, 'base64'), label).toString(),
    isLost: (sealed) => keys.get(Buffer.from(sealed, 'base64').readUInt16BE()) === null,
    fingerprint(plain, label) {
      const key = createHmac('sha256', keyOf(newestId())).update(`fingerprint ${label}`).digest();
      return createHmac('sha256', key).update(plain).digest().toString('base64url', 0, FINGERPRINT_BYTES);
    },
  };
}
