import type { RateLimit } from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { Secret, TOTP } from 'otpauth';
import { type StaffRow, staffTables } from './tables';

const SECRET_BYTES = 20;
const STEP_MS = 30_000;

/** By account, which locks nobody out: only someone who has the password gets this far. */
const WRONG_CODES: RateLimit = { max: 10, windowMs: 15 * 60_000 };

const labelOf = ({ id }: StaffRow): string => `totp staff ${id}`;

export async function startAuthenticator(
  { database, random, vault }: Platform,
  account: StaffRow,
): Promise<{ secret: string; uri: string }> {
  const secret = Secret.fromHex(random.bytes(SECRET_BYTES).toString('hex'));
  await staffTables(database.db)
    .updateTable('staff')
    .set({ totp_secret: vault.sealText(secret.base32, labelOf(account)) })
    .where('id', '=', account.id)
    .where('totp_step', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(() => new AppError('STAFF_TWO_FACTOR_ALREADY_ON'));
  return {
    secret: secret.base32,
    uri: new TOTP({ issuer: 'Back office', label: account.username, secret }).toString(),
  };
}

/** Accepts a code once, allowing for a clock one step out. The first one accepted turns two-factor sign-in on. */
export async function spendCode(platform: Platform, account: StaffRow, typed: string): Promise<void> {
  const { database, clock, rateLimiter, vault } = platform;
  const limitKey = `staff-code:${account.id}`;
  await rateLimiter.hit(limitKey, WRONG_CODES);
  const wrong = (): AppError => new AppError('STAFF_CODE_WRONG');
  const token = typed.normalize('NFKC').replace(/[\s-]/g, '');
  if (!account.totp_secret || vault.isLost(account.totp_secret) || !/^\d+$/.test(token)) throw wrong();

  const timestamp = clock.outsideNow();
  const secret = vault.unsealText(account.totp_secret, labelOf(account));
  const drift = new TOTP({ secret }).validate({ token, timestamp, window: 1 });
  if (drift === null) throw wrong();
  const step = Math.floor(timestamp / STEP_MS) + drift;
  await staffTables(database.db)
    .updateTable('staff')
    .set({ totp_step: step })
    .where('id', '=', account.id)
    .where('totp_secret', '=', account.totp_secret)
    .where((row) => row('totp_step', 'is', null).or('totp_step', '<', step))
    .returning('id')
    .executeTakeFirstOrThrow(wrong);
  await rateLimiter.refund(limitKey);
}
