import type { BrandDefinition } from '@pavilion/contract';
import type { CodeSent } from '@pavilion/contract/accounts';
import type { Transaction } from '@pavilion/database';
import { isOwnBrowserMark, type PlayerSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { hashPassword } from '@pavilion/vault';
import { type Claim, dropChallenge, issueChallenge, proveChallenge } from './challenges';
import type { Context } from './context';
import { withPassword } from './passwords';
import { findPlayer, lockPlayer, updatePlayer } from './players';
import { newPasswordProblem, refuseProblems } from './rules';
import { endSessions, trustNetwork } from './sessions';
import { codeText } from './sms/code-text';
import { type Player, tablesOf } from './tables';

/** Whatever the old password had opened is closed: its sessions, and reset codes still on their way. */
async function replacePassword(
  context: Context,
  tx: Transaction,
  player: Player,
  hash: string,
  except?: number,
): Promise<number> {
  await updatePlayer(tx, player.id, { password_hash: hash });
  await tablesOf(tx.db)
    .deleteFrom('otp_challenges')
    .where((row) => row.and({ brand_id: player.brand_id, purpose: 'reset', phone: player.phone ?? '' }))
    .execute();
  return endSessions(context, tx, { playerId: player.id, except });
}

export async function sendResetCode(context: Context, claim: Claim, phone: string): Promise<CodeSent> {
  const { database, sms, log } = context;
  const player = await findPlayer(database.db, claim.brand.id, 'phone', phone);
  const { challengeId, code } = await issueChallenge(context, claim, phone, {
    isDecoy: !player,
    isOwnBrowser: isOwnBrowserMark(claim.client.mark, player?.password_hash),
  });
  await dropChallenge(context, claim);
  if (player) {
    // Not awaited: the provider's delay or refusal would tell a known number from an unknown one.
    sms
      .send(codeText(claim, phone, code))
      .catch((error: unknown) =>
        log.error({ err: error, playerId: player.id }, 'a reset code could not be sent'),
      );
  }
  return { delivery: sms.delivery, challengeId };
}

export async function resetPassword(
  context: Context,
  claim: Claim,
  otp: string,
  password: string,
): Promise<Player> {
  if (otp === '' || password === '') throw new AppError('FIELDS_MANDATORY');
  refuseProblems(newPasswordProblem(claim.brand, password));
  const phone = await proveChallenge(context, claim, otp);
  const hash = await hashPassword(password);

  return context.database.transaction(async (tx) => {
    const player = await findPlayer(tx.db, claim.brand.id, 'phone', phone);
    if (!player) throw new AppError('OTP_EXPIRED');
    await replacePassword(context, tx, player, hash);
    await trustNetwork(context, tx, player.id, claim.client);
    return player;
  });
}

/** Answers how many other sessions it ended. */
export function changePassword(
  context: Context,
  brand: BrandDefinition,
  session: PlayerSession,
  form: { oldPassword: string; newPassword: string; confirmPassword?: string },
): Promise<number> {
  refuseProblems(newPasswordProblem(brand, form.newPassword, form.confirmPassword));
  return withPassword(context, session, form.oldPassword, async (player) => {
    const hash = await hashPassword(form.newPassword);
    return context.database.transaction(async (tx) => {
      const current = await lockPlayer(tx, player.id);
      if (current.password_hash !== player.password_hash) throw new AppError('WRONG_PASSWORD');
      return replacePassword(context, tx, player, hash, session.sessionId);
    });
  });
}
