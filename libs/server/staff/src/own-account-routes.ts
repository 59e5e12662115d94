import type { StaffAccount } from '@pavilion/contract/staff';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import { type Api, coversBrand, limitFailures, perMinutes, type StaffSession } from '@pavilion/http';
import type { BrandDirectory, Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { hashPassword, hasTwoFactor, verifyPassword } from '@pavilion/vault';
import { accountFrom, endStaffSessions, staffById, updateStaff } from './accounts';
import { spendCode, startAuthenticator } from './authenticator';
import { refusedRoutesOf } from './permissions';
import { dropRecoveryCodes, recoveryCodesLeft, renewRecoveryCodes } from './recovery-codes';
import type { StaffRow } from './tables';

const WRONG_PASSWORDS = perMinutes(10, 15);

export const needsTwoFactor = (brands: BrandDirectory): boolean =>
  brands.all().some(({ moneyMode }) => moneyMode === 'real');

/** For what a stolen session must not be enough to do. It gives the account, if the password is right. */
export const passwordCheckOf =
  ({ database, rateLimiter }: Platform) =>
  ({ staffId, sessionId }: StaffSession, password: string): Promise<StaffRow> =>
    limitFailures(rateLimiter, `staff-password:${sessionId}`, WRONG_PASSWORDS, async () => {
      const account = await staffById(database.db, staffId);
      if (!(await verifyPassword(account.password_hash, password)))
        throw new AppError('STAFF_PASSWORD_WRONG');
      return account;
    });

export function registerOwnAccountRoutes(api: Api, platform: Platform, brands: BrandDirectory): void {
  const { database } = platform;
  const { db } = database;

  const provenBy = passwordCheckOf(platform);

  api.route(staffRoutes.staffProfile, async ({ staff }) => {
    const account = await staffById(db, staff.staffId);
    return {
      ...accountFrom(account),
      brands: brands
        .all()
        .filter(({ id }) => coversBrand(staff, id))
        .map((brand) => ({ ...brand, timeZone: brands.timeZoneOf(brand.id) })),
      refusedRoutes: refusedRoutesOf(account, api.served),
      isTwoFactorRequired: needsTwoFactor(brands),
      recoveryCodesLeft: await recoveryCodesLeft(db, account.id),
    };
  });

  api.route(staffRoutes.changeStaffPassword, async ({ staff, body }) => {
    const { id } = await provenBy(staff, body.password);
    const hash = await hashPassword(body.newPassword);
    return database.transaction(async (tx): Promise<StaffAccount> => {
      const account = await updateStaff(tx.db, id, { password_hash: hash });
      await endStaffSessions(tx.db, id, staff.sessionId);
      return accountFrom(account);
    });
  });

  api.route(staffRoutes.startStaffTwoFactor, async ({ staff, body }) =>
    startAuthenticator(platform, await provenBy(staff, body.password)),
  );

  api.route(staffRoutes.confirmStaffTwoFactor, async ({ staff, body }) => {
    const account = await staffById(db, staff.staffId);
    if (hasTwoFactor(account)) throw new AppError('STAFF_TWO_FACTOR_ALREADY_ON');
    await spendCode(platform, account, body.code);
    await endStaffSessions(db, account.id, staff.sessionId);
    return {
      ...accountFrom(account),
      hasTwoFactor: true,
      recoveryCodes: await renewRecoveryCodes(platform, account.id),
    };
  });

  api.route(staffRoutes.renewStaffRecoveryCodes, async ({ staff, body }) => {
    const account = await provenBy(staff, body.password);
    if (!hasTwoFactor(account)) throw new AppError('STAFF_TWO_FACTOR_OFF');
    await spendCode(platform, account, body.code);
    return { recoveryCodes: await renewRecoveryCodes(platform, account.id) };
  });

  api.route(staffRoutes.stopStaffTwoFactor, async ({ staff, body }) => {
    const account = await provenBy(staff, body.password);
    await spendCode(platform, account, body.code);
    return database.transaction(async (tx) => {
      const stopped = await updateStaff(tx.db, account.id, { totp_secret: null, totp_step: null });
      await dropRecoveryCodes(tx.db, account.id);
      return accountFrom(stopped);
    });
  });
}
