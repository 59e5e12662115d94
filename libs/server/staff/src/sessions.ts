import { HOUR_MS } from '@pavilion/contract';
import { staffRoutes } from '@pavilion/contract/staff/schemas';
import {
  type Api,
  isOwnBrowserMark,
  markOwnBrowser,
  networkOf,
  perMinutes,
  spendTry,
  type StaffSession,
  type TryLimits,
} from '@pavilion/http';
import type { Platform } from '@pavilion/ports';
import { AppError } from '@pavilion/runtime';
import { hasTwoFactor, sha256, verifyPassword } from '@pavilion/vault';
import { normaliseUsername, staffByName } from './accounts';
import { spendCode } from './authenticator';
import { logged } from './log/write-log';
import { nameOf } from './permissions';
import { isRecoveryCode } from './recovery-codes';
import { type StaffRow, tablesOf } from './tables';

const SESSION_MS = 12 * HOUR_MS;

const FAILED_LOGINS: TryLimits = {
  name: 'staff-login',
  subjectFromAddress: perMinutes(20, 5),
  busyAfter: perMinutes(20, 5),
  maxWhenBusy: 3,
  address: perMinutes(500, 5),
  subject: perMinutes(100, 5),
};

const OWN_BROWSER_COOKIE = 'own_staff_browser';

/** Read afresh for each request, so a change of roles or brands applies at once on every node. */
export async function findSession(
  { database, clock }: Platform,
  token: string,
): Promise<{ account: StaffRow; session: StaffSession } | null> {
  const found = await tablesOf(database.db)
    .selectFrom('staff_sessions')
    .innerJoin('staff', 'staff.id', 'staff_id')
    .selectAll('staff')
    .select('staff_sessions.id as sessionId')
    .where('token_hash', '=', sha256(token))
    .where('expires_at', '>', clock.date())
    .where('is_disabled', '=', false)
    .executeTakeFirst();
  if (!found) return null;
  const { sessionId, id: staffId, username, roles, brand_ids: brandIds } = found;
  return { account: found, session: { sessionId, staffId, username, roles, brandIds, subject: {} } };
}

function openSession({ database, clock, random }: Platform, account: StaffRow): Promise<string> {
  return database.transaction(async (tx) => {
    const db = tablesOf(tx.db);
    // A reset since the password was checked must win.
    await db
      .updateTable('staff')
      .set({ last_login_at: clock.date() })
      .where('id', '=', account.id)
      .where('password_hash', '=', account.password_hash)
      .returning('id')
      .executeTakeFirstOrThrow(() => new AppError('INVALID_CREDENTIALS'));
    const token = random.token();
    await db
      .deleteFrom('staff_sessions')
      .where('staff_id', '=', account.id)
      .where('expires_at', '<=', clock.date())
      .execute();
    const expiresAt = new Date(clock.now() + SESSION_MS);
    const session = { staff_id: account.id, token_hash: sha256(token), expires_at: expiresAt };
    await db.insertInto('staff_sessions').values(session).execute();
    return token;
  });
}

export function registerSessionRoutes(api: Api, platform: Platform): void {
  const { database, rateLimiter } = platform;

  api.route(staffRoutes.staffLogin, async ({ body, request, reply }) => {
    const account = await staffByName(database.db, body.username);
    const refund = await spendTry(rateLimiter, FAILED_LOGINS, {
      // A new password starts the counts afresh.
      subject: sha256(account?.password_hash ?? normaliseUsername(body.username)),
      network: networkOf(request.ip),
      isOwnBrowser: isOwnBrowserMark(request.cookies[OWN_BROWSER_COOKIE], account?.password_hash),
    });
    const isKnown = (await verifyPassword(account?.password_hash, body.password)) && !account?.is_disabled;
    // An unknown name is not logged: it is often a password in the wrong field.
    if (!account) throw new AppError('INVALID_CREDENTIALS');
    if (isKnown) await refund();
    if (isKnown && hasTwoFactor(account) && !body.code) throw new AppError('STAFF_CODE_NEEDED');

    const target = nameOf(staffRoutes.staffLogin);
    const isRecovery = hasTwoFactor(account) && isRecoveryCode(body.code ?? '');
    const action = isRecovery ? 'Sign in with a recovery code' : 'Sign in';
    const attempt = { username: account.username, address: request.ip, action, target };
    return logged(platform, attempt, async () => {
      if (!isKnown) throw new AppError('INVALID_CREDENTIALS');
      if (hasTwoFactor(account)) await spendCode(platform, account, body.code ?? '');
      const token = await openSession(platform, account);
      markOwnBrowser(reply, OWN_BROWSER_COOKIE, account.password_hash);
      return { token };
    });
  });

  api.route(staffRoutes.staffSignOut, async ({ staff }) => {
    await tablesOf(database.db).deleteFrom('staff_sessions').where('id', '=', staff.sessionId).execute();
    return { signedOut: true as const };
  });
  api.route(staffRoutes.staffSignOutLater, async ({ body }) => {
    await tablesOf(database.db)
      .deleteFrom('staff_sessions')
      .where('token_hash', '=', body.tokenHash)
      .execute();
    return { signedOut: true as const };
  });
}
