import { limitFailures, perMinutes } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { hasTwoFactor, newTotp, unusedTotpStep } from '@pavilion/vault';
import { isRecoveryCode, spendRecoveryCode } from './recovery-codes';
import { type StaffRow, tablesOf } from './tables';

/** By account, which locks nobody out: only someone who has the password gets this far. */
const WRONG_CODES = perMinutes(10, 15);

const labelOf = ({ id }: StaffRow): string => `totp staff ${id}`;

export async function startAuthenticator(
  platform: Platform,
  account: StaffRow,
): Promise<{ secret: string; uri: string }> {
  const names = { issuer: 'Back office', label: account.username };
  const { sealed, setup } = newTotp(platform, labelOf(account), names);
  await tablesOf(platform.database.db)
    .updateTable('staff')
    .set({ totp_secret: sealed })
    .where('id', '=', account.id)
    .where('totp_step', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(() => new AppError('STAFF_TWO_FACTOR_ALREADY_ON'));
  return setup;
}

/** The first code that is accepted turns two-factor sign-in on. From then on a recovery code will do too. */
export const spendCode = (platform: Platform, account: StaffRow, typed: string): Promise<void> =>
  limitFailures(platform.rateLimiter, `staff-code:${account.id}`, WRONG_CODES, async () => {
    if (hasTwoFactor(account) && isRecoveryCode(typed))
      return spendRecoveryCode(platform.database.db, account.id, typed);
    const wrong = (): AppError => new AppError('STAFF_CODE_WRONG');
    const step = unusedTotpStep(platform, labelOf(account), account, typed);
    if (step === undefined) throw wrong();
    // The row was read without a lock.
    await tablesOf(platform.database.db)
      .updateTable('staff')
      .set({ totp_step: step })
      .where('id', '=', account.id)
      .where('totp_secret', '=', account.totp_secret)
      .where((row) => row('totp_step', 'is', null).or('totp_step', '<', step))
      .returning('id')
      .executeTakeFirstOrThrow(wrong);
  });
