import type { BrandDefinition } from '@pavilion/contract';
import type { CodeSent } from '@pavilion/contract/accounts';
import type { Db, Transaction } from '@pavilion/database';
import { isOwnBrowserMark, type PlayerSession } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { hashPassword } from '@pavilion/vault';
import {
  type Challenge,
  type Claim,
  closeResets,
  dropChallenge,
  issueChallenge,
  proofOf,
  proveChallenge,
} from './challenges';
import type { Context } from './context';
import { recordEvent } from './history';
import { withPassword } from './passwords';
import { findPlayer, lockPlayer, updatePlayer } from './players';
import { newPasswordProblem, refuseProblems } from './rules';
import { endSessions, trustNetwork } from './sessions';
import { sendCode } from './sms/send-code';
import { SmsRecipientError } from './sms/sms';
import type { Player } from './tables';

/** Whatever the old password had opened is closed: its sessions, and reset codes still on their way. */
async function replacePassword(
  context: Context,
  tx: Transaction,
  player: Player,
  hash: string,
  by: { sessionId?: number; reset?: Claim },
): Promise<number> {
  await updatePlayer(tx, player.id, { password_hash: hash, password_changed_at: context.clock.date() });
  await recordEvent(context, tx.db, player.id, 'password_changed');
  await closeResets(tx, player, by.reset);
  return endSessions(context, tx, { playerId: player.id, except: by.sessionId });
}

/** A number with no account must meet its limit when one with an account would, so an outage is free for both. */
async function deliverResetCode(
  context: Context,
  claim: Claim,
  { code, withdraw }: Challenge,
  player?: Player,
): Promise<void> {
  if (!player?.phone) return context.smsHealth.isFailing ? withdraw() : undefined;
  try {
    await sendCode(context, claim, player.phone, code);
  } catch (error) {
    context.log.error({ err: error, playerId: player.id }, 'a reset code could not be sent');
    if (!(error instanceof SmsRecipientError)) await withdraw();
  }
}

export async function sendResetCode(context: Context, claim: Claim, phone: string): Promise<CodeSent> {
  const { database, sms, log } = context;
  const player = await findPlayer(database.db, claim.brand.id, 'phone', phone);
  const challenge = await issueChallenge(context, claim, phone, {
    isDecoy: !player,
    isOwnBrowser: isOwnBrowserMark(claim.client.mark, player?.password_hash),
  });
  await dropChallenge(context, claim);
  // Not awaited: the provider's delay or refusal would tell a known number from an unknown one.
  deliverResetCode(context, claim, challenge, player).catch((error: unknown) =>
    log.error({ err: error }, 'an unsent reset code could not be withdrawn'),
  );
  return { delivery: sms.delivery, challengeId: challenge.challengeId };
}

/** Whoever has proved the number may know of a block, which no new password would get past. */
async function ownerOf(db: Db, { brand }: Claim, phone: string): Promise<Player> {
  const player = await findPlayer(db, brand.id, 'phone', phone);
  if (!player) throw new AppError('OTP_EXPIRED');
  if (player.blocked_at) throw new AppError('PLAYER_BLOCKED');
  return player;
}

/** The username whose password this browser's code has reset, if any. */
export async function resetStatus(context: Context, claim: Claim): Promise<string | null> {
  const proof = await proofOf(context, claim);
  if (!proof) return null;
  const { username } = await ownerOf(context.database.db, claim, proof.phone);
  return proof.has_reset ? username : null;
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
    const player = await ownerOf(tx.db, claim, phone);
    await replacePassword(context, tx, player, hash, { reset: claim });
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
      return replacePassword(context, tx, player, hash, { sessionId: session.sessionId });
    });
  });
}
