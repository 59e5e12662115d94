import { readEmail, readText } from '@pavilion/contract';
import {
  accountRulesOf,
  agentCodeProblem,
  type CodeSent,
  emailProblem,
  nameProblem,
  type NumberStatus,
  type Registration,
  type SignedIn,
  usernameProblem,
} from '@pavilion/contract/accounts';
import { readReferralCode } from '@pavilion/contract/referral';
import { AppError } from '@pavilion/runtime';
import { hashPassword } from '@pavilion/vault';
import { type Claim, dropChallenge, issueChallenge, proofOf, proveChallenge } from './challenges';
import type { Context } from './context';
import { FREE_CALLS_FROM_ADDRESS } from './limits';
import { addPlayer, findPlayer } from './players';
import { newPasswordProblem, refuseProblems, requirePhone, usernameKeyOf } from './rules';
import { openSession } from './sessions';
import { sendCode } from './sms/send-code';
import { SmsRecipientError } from './sms/sms';

/** Whether the browser has proved the number. Whoever has is counted as that number, and not with their neighbours. */
async function admitCaller(context: Context, claim: Claim, phone: string, counter: string): Promise<boolean> {
  const isVerified = (await proofOf(context, claim))?.phone === phone;
  await context.rateLimiter.hit(
    `${counter}:${isVerified ? phone : claim.client.network}`,
    FREE_CALLS_FROM_ADDRESS,
  );
  return isVerified;
}

/** Where codes are required, whether a number has an account is told only to someone who has proved that it is theirs. */
export async function numberStatus(context: Context, claim: Claim, phone: string): Promise<NumberStatus> {
  const { brand } = claim;
  const isVerified = await admitCaller(context, claim, phone, 'number');
  if (brand.registration.otpRequired && !isVerified) return 'unverified';
  return (await findPlayer(context.database.db, brand.id, 'phone', phone)) ? 'taken' : 'free';
}

export async function sendRegistrationCode(context: Context, claim: Claim, phone: string): Promise<CodeSent> {
  const { sms, log } = context;
  if (!claim.brand.registration.otpRequired) {
    if ((await numberStatus(context, claim, phone)) === 'taken') throw new AppError('PHONE_TAKEN');
    return { delivery: 'none' };
  }

  const { challengeId, code, withdraw } = await issueChallenge(context, claim, phone);
  try {
    await sendCode(context, claim, phone, code);
  } catch (error) {
    await withdraw();
    const brandId = claim.brand.id;
    if (error instanceof SmsRecipientError) {
      // Many of these together can still mean a wrong sender.
      log.warn({ brandId, cause: error.message }, 'a number cannot receive a verification code');
      throw new AppError('SMS_UNDELIVERABLE');
    }
    log.error(
      { err: error, brandId, numberBegins: phone.slice(0, 3) },
      'a verification code could not be sent',
    );
    throw new AppError('SMS_UNAVAILABLE');
  }
  // Only now, so that a failed resend leaves the earlier code working.
  await dropChallenge(context, claim);
  return { delivery: sms.delivery, challengeId };
}

export async function verifyNumber(
  context: Context,
  claim: Claim,
  phone: string,
  otp: string,
): Promise<void> {
  if (otp === '') throw new AppError('FIELDS_MANDATORY');
  await proveChallenge(context, claim, otp, phone);
  if (await findPlayer(context.database.db, claim.brand.id, 'phone', phone))
    throw new AppError('PHONE_TAKEN');
}

export async function register(context: Context, claim: Claim, form: Registration): Promise<SignedIn> {
  const { brand, client } = claim;
  refuseProblems(
    nameProblem(form.name),
    usernameProblem(form.username),
    emailProblem(form.email, accountRulesOf(brand.registration)),
    newPasswordProblem(brand, form.password, form.confirmPassword),
    agentCodeProblem(form.agent_code),
  );
  const phone = requirePhone(brand, form.mobile, form.country_code);
  const isVerified = await admitCaller(context, claim, phone, 'register');
  if (brand.registration.otpRequired && !isVerified) throw new AppError('PHONE_NOT_VERIFIED');
  const passwordHash = await hashPassword(form.password);
  const usernameKey = usernameKeyOf(form.username);
  const invitation = { brand, code: readReferralCode(form.agent_code), source: form.source || null };

  return context.database.transaction(async (tx) => {
    const player = await addPlayer(context, tx, brand, client, {
      is_demo: false,
      name: readText(form.name),
      username: form.username.trim(),
      username_key: usernameKey,
      phone,
      is_phone_verified: isVerified,
      password_hash: passwordHash,
      email: readEmail(form.email) || null,
      agent_code: invitation.code || null,
      source: invitation.source,
    });
    if (!player) {
      // The number first: a repeated registration meets both, and another username would not help it.
      const holder = await findPlayer(tx.db, brand.id, 'phone', phone);
      throw new AppError(holder ? 'PHONE_TAKEN' : 'USERNAME_TAKEN');
    }
    // After the insert, which waits for an erasure that is freeing this number.
    if (await context.exclusions.barsNumber(tx.db, phone)) throw new AppError('PHONE_NOT_ACCEPTED');
    if (invitation.code) await context.referrals.admit(tx, player.id, invitation);
    return openSession(context, tx, player, client);
  });
}
