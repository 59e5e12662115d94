import {
  STAFF_NAME_PATTERN,
  STAFF_PASSWORD_LENGTH,
  type StaffAccess,
  type StaffAccount,
} from '@pavilion/contract/staff';
import type { Db } from '@pavilion/database';
import type { Platform } from '@pavilion/ports';
import { AppError, UsageError } from '@pavilion/runtime';
import { hashPassword, hasTwoFactor, verifyPassword } from '@pavilion/vault';
import type { Updateable } from 'kysely';
import { dropRecoveryCodes } from './recovery-codes';
import { type StaffRow, type Tables, tablesOf } from './tables';

export const FIRST_ADMIN = 'admin';

const FULL_ACCESS: StaffAccess = { roles: ['admin'], brandIds: null };
const GENERATED_PASSWORD_BYTES = 15;

export const normaliseUsername = (username: string): string => username.trim().toLowerCase();

export const accountFrom = (row: StaffRow): StaffAccount => ({
  id: row.id,
  username: row.username,
  roles: row.roles,
  brandIds: row.brand_ids,
  hasTwoFactor: hasTwoFactor(row),
  isDisabled: row.is_disabled,
  lastLoginAt: row.last_login_at?.toISOString() ?? null,
});

export const staffById = (db: Db, id: number): Promise<StaffRow> =>
  tablesOf(db)
    .selectFrom('staff')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));

export const staffByName = (db: Db, username: string): Promise<StaffRow | undefined> =>
  tablesOf(db)
    .selectFrom('staff')
    .selectAll()
    .where('username', '=', normaliseUsername(username))
    .executeTakeFirst();

export const updateStaff = (db: Db, id: number, changes: Updateable<Tables['staff']>): Promise<StaffRow> =>
  tablesOf(db)
    .updateTable('staff')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow(() => new AppError('NOT_FOUND'));

export async function endStaffSessions(db: Db, staffId: number, exceptSessionId = 0): Promise<void> {
  await tablesOf(db)
    .deleteFrom('staff_sessions')
    .where('staff_id', '=', staffId)
    .where('id', '<>', exceptSessionId)
    .execute();
}

export interface StaffAccounts {
  /** Returns the password, which is generated if none is given; or null if the name is taken. */
  add(username: string, password?: string, access?: StaffAccess): Promise<string | null>;
  /** Throws if ADMIN_PASSWORD is too short and is, or would become, the first admin's. One that was replaced does no harm. */
  refuseWeakFirstPassword(password: string | undefined, command: string): Promise<void>;
  /** Ends the account's sessions and returns its new password; or null if there is no such account. */
  resetPassword(username: string): Promise<string | null>;
  /** Turns off two-factor sign-in and ends the account's sessions. False if there is no such account. */
  resetTwoFactor(username: string): Promise<boolean>;
}

export function createStaffAccounts(
  platform: Pick<Platform, 'database' | 'clock' | 'random'>,
): StaffAccounts {
  const { database, clock, random } = platform;
  const generatePassword = (): string => random.bytes(GENERATED_PASSWORD_BYTES).toString('base64url');

  const reset = (username: string, changes: Updateable<Tables['staff']>): Promise<boolean> =>
    database.transaction(async ({ db }) => {
      const account = await staffByName(db, username);
      if (!account) return false;
      await updateStaff(db, account.id, changes);
      await endStaffSessions(db, account.id);
      if (changes.totp_step === null) await dropRecoveryCodes(db, account.id);
      return true;
    });

  return {
    async add(given, password = generatePassword(), { roles, brandIds } = FULL_ACCESS) {
      const username = normaliseUsername(given);
      if (!STAFF_NAME_PATTERN.test(username))
        throw new UsageError(
          `A staff name is 2 to 64 letters, digits or . _ @ - and ${JSON.stringify(given)} is not.`,
        );
      const added = await tablesOf(database.db)
        .insertInto('staff')
        .values({
          username,
          password_hash: await hashPassword(password),
          roles: [...new Set(roles)],
          brand_ids: brandIds && [...new Set(brandIds)],
          created_at: clock.date(),
        })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      return added ? password : null;
    },

    async refuseWeakFirstPassword(password, command) {
      if (password === undefined || password.length >= STAFF_PASSWORD_LENGTH.min) return;
      const rule = `ADMIN_PASSWORD must be ${STAFF_PASSWORD_LENGTH.min} characters or more`;
      const admin = await staffByName(database.db, FIRST_ADMIN);
      if (!admin) throw new UsageError(`${rule}. Choose a longer one, or unset it to have one generated.`);
      if (await verifyPassword(admin.password_hash, password))
        throw new UsageError(
          `${rule}, and ${FIRST_ADMIN} still has this one. Replace it, and start again: ${command} staff reset-password ${FIRST_ADMIN}`,
        );
    },

    async resetPassword(username) {
      const password = generatePassword();
      return (await reset(username, { password_hash: await hashPassword(password) })) ? password : null;
    },

    resetTwoFactor: (username) => reset(username, { totp_secret: null, totp_step: null }),
  };
}
