import { RECOVERY_CODE_COUNT } from '@pavilion/contract/staff';
import type { Db } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { sha256, tidiedCode } from '@pavilion/vault';
import { tablesOf } from './tables';

/** Crockford's, in which no two characters look alike. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
/** 80 bits, which nobody can find from a quick hash. */
const CODE_LENGTH = 16;
const LONGEST_AUTHENTICATOR_CODE = 8;

const hashOf = (staffId: number, typed: string): string =>
  sha256(`${staffId}:${tidiedCode(typed).replaceAll('o', '0').replace(/[il]/g, '1')}`);

export const isRecoveryCode = (typed: string): boolean =>
  tidiedCode(typed).length > LONGEST_AUTHENTICATOR_CODE;

export async function dropRecoveryCodes(db: Db, staffId: number): Promise<void> {
  await tablesOf(db).deleteFrom('staff_recovery_codes').where('staff_id', '=', staffId).execute();
}

export async function recoveryCodesLeft(db: Db, staffId: number): Promise<number> {
  const unused = tablesOf(db).selectFrom('staff_recovery_codes').where('staff_id', '=', staffId);
  return (await unused.select('staff_id').execute()).length;
}

/** The new codes end all earlier ones. They are not kept, so this is their one showing. */
export function renewRecoveryCodes({ database, random }: Platform, staffId: number): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODE_COUNT }, () =>
    [...random.bytes(CODE_LENGTH)]
      .map((byte) => ALPHABET[byte % ALPHABET.length])
      .join('')
      .replace(/.{4}(?!$)/g, '$&-'),
  );
  return database.transaction(async (tx) => {
    const db = tablesOf(tx.db);
    // The lock keeps two renewals, or a renewal and a reset, from both leaving their mark.
    await db
      .selectFrom('staff')
      .select('id')
      .where('id', '=', staffId)
      .where('totp_step', 'is not', null)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow(() => new AppError('STAFF_TWO_FACTOR_OFF'));
    await dropRecoveryCodes(tx.db, staffId);
    const rows = codes.map((code) => ({ staff_id: staffId, code_hash: hashOf(staffId, code) }));
    await db.insertInto('staff_recovery_codes').values(rows).execute();
    return codes;
  });
}

export async function spendRecoveryCode(db: Db, staffId: number, typed: string): Promise<void> {
  await tablesOf(db)
    .deleteFrom('staff_recovery_codes')
    .where((row) => row.and({ staff_id: staffId, code_hash: hashOf(staffId, typed) }))
    .returning('staff_id')
    .executeTakeFirstOrThrow(() => new AppError('STAFF_RECOVERY_CODE_WRONG'));
}
