import {
  accountRulesOf,
  agentCodeProblem,
  type CodeSent,
  emailProblem,
  nameProblem,
  type Registration,
  type SignedIn,
  usernameProblem,
} from '@pavilion/contract/accounts';
import { readReferralCode } from '@pavilion/contract/referral';
import { AppError } from '@pavilion/runtime';
import { hashPassword } from '@pavilion/vault';
import {
  type Claim,
  dropChallenge,
  hasProof,
  issueChallenge,
  proveChallenge,
  spendProof,
} from './challenges';
import type { Context } from './context';
import { FREE_CALLS_FROM_ADDRESS } from './limits';
import { addPlayer, findPlayer } from './players';
import { newPasswordProblem, refuseProblems, requirePhone, usernameKeyOf } from './rules';
import { openSession } from './sessions';
import { codeText } from './sms/code-text';
import { SmsRecipientError } from './sms/sms';

/** Whether the number has an account is told only to someone who then proves that it is theirs. */
export async function sendRegistrationCode(context: Context, claim: Claim, phone: string): Promise<CodeSent> {
  const { sms, log } = context;
  if (!claim.brand.registration.otpRequired) return { delivery: 'none' };

  const { challengeId, code } = await issueChallenge(context, claim, phone);
  try {
    await sms.send(codeText(claim, phone, code));
  } catch (error) {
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
  // Whoever has proved a number is counted as that number, and not with their neighbours.
  const caller = (await hasProof(context, claim, phone)) ? phone : client.network;
  await context.rateLimiter.hit(`register:${caller}`, FREE_CALLS_FROM_ADDRESS);
  const passwordHash = await hashPassword(form.password);
  const usernameKey = usernameKeyOf(form.username);
  const invitation = { brand, code: readReferralCode(form.agent_code), source: form.source || null };

  return context.database.transaction(async (tx) => {
    const isVerified = await spendProof(context, tx, claim, phone);
    if (brand.registration.otpRequired && !isVerified) throw new AppError('PHONE_NOT_VERIFIED');

    const player = await addPlayer(context, tx, brand, client, {
      is_demo: false,
      name: form.name.trim().normalize(),
      username: form.username.trim(),
      username_key: usernameKey,
      phone,
      is_phone_verified: isVerified,
      password_hash: passwordHash,
      email: form.email.trim() || null,
      agent_code: invitation.code || null,
      source: invitation.source,
    });
    if (!player) {
      const namesake = await findPlayer(tx.db, brand.id, 'username_key', usernameKey);
      throw new AppError(namesake ? 'USERNAME_TAKEN' : 'PHONE_TAKEN');
    }
    if (invitation.code) await context.referrals.admit(tx, player.id, invitation);
    return openSession(context, tx, player, client);
  });
}
