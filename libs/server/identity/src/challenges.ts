import { type BrandDefinition, MINUTE_MS } from '@pavilion/contract';
import {
  OTP_DIGITS,
  OTP_LIFE_MINUTES,
  OTP_MAX_TRIES,
  VERIFIED_NUMBER_LIFE_MINUTES,
} from '@pavilion/contract/accounts';
import type { Transaction } from '@pavilion/database';
import { spendTry } from '@pavilion/http';
import { AppError } from '@pavilion/runtime';
import { sha256, tidiedCode } from '@pavilion/vault';
import { sql } from 'kysely';
import type { Client } from './client';
import type { Context } from './context';
import { CODES_TO_NUMBER_DAILY, TERMINAL_CODES, TEXTED_CODES } from './limits';
import { type Player, type Purpose, type Tables, tablesOf } from './tables';

/** A browser's part in a flow that a one-time code protects. */
export interface Claim {
  brand: BrandDefinition;
  client: Client;
  purpose: Purpose;
  /** From the browser's last request for a code, or empty. */
  challengeId: string;
}

type ChallengeKey = Pick<Tables['otp_challenges'], 'id_hash' | 'brand_id' | 'purpose'>;

/** Keyed by the challenge id, which is stored only as a hash: a copy of the table cannot be searched for the codes. */
const codeHashOf = (challengeId: string, code: string): string => sha256(`${challengeId}:${code}`);

const rowOf = ({ brand, purpose, challengeId }: Claim): ChallengeKey => ({
  id_hash: sha256(challengeId),
  brand_id: brand.id,
  purpose,
});

/** Answers a way to give the code back to the number's allowance. */
async function spendCode(
  { rateLimiter, sms }: Context,
  { brand, purpose, client: { network } }: Claim,
  phone: string,
  isOwnBrowser: boolean,
): Promise<() => Promise<void>> {
  const subject = `${brand.id}:${purpose}:${phone}`;
  const codes = sms.delivery === 'sms' ? TEXTED_CODES : TERMINAL_CODES;
  const refund = await spendTry(rateLimiter, codes, { subject, network, isOwnBrowser });
  const daily = `daily-codes:${subject}:${isOwnBrowser ? 'own' : network}`;
  try {
    await rateLimiter.hit(daily, CODES_TO_NUMBER_DAILY);
  } catch (refusal) {
    await refund();
    throw refusal;
  }
  return async () => {
    await refund({ subjectOnly: true });
    await rateLimiter.refund(daily);
  };
}

export interface Challenge {
  challengeId: string;
  code: string;
  /** For a code that could not be sent: it becomes a decoy, and no longer counts against the number. */
  withdraw(): Promise<void>;
}

/** A decoy is stored like any other challenge, with a code that nobody can type. */
export async function issueChallenge(
  context: Context,
  claim: Claim,
  phone: string,
  { isDecoy = false, isOwnBrowser = false } = {},
): Promise<Challenge> {
  const { database, random, clock } = context;
  const refund = await spendCode(context, claim, phone, isOwnBrowser);

  const challengeId = random.token();
  const code = isDecoy ? random.token() : String(random.int(10 ** OTP_DIGITS)).padStart(OTP_DIGITS, '0');
  const key = rowOf({ ...claim, challengeId });
  await tablesOf(database.db)
    .insertInto('otp_challenges')
    .values({
      ...key,
      phone,
      code_hash: codeHashOf(challengeId, code),
      expires_at: new Date(clock.now() + OTP_LIFE_MINUTES * MINUTE_MS),
    })
    .execute();

  async function withdraw(): Promise<void> {
    const { numUpdatedRows } = await tablesOf(database.db)
      .updateTable('otp_challenges')
      .set({ code_hash: sha256(random.token()) })
      // One that has been guessed at stays counted, or an outage would give guesses for nothing.
      .where((row) => row.and({ ...key, tries: 0 }))
      .executeTakeFirst();
    if (numUpdatedRows > 0n) await refund();
  }
  return { challengeId, code, withdraw };
}

export async function dropChallenge({ database }: Context, claim: Claim): Promise<void> {
  await tablesOf(database.db)
    .deleteFrom('otp_challenges')
    .where((row) => row.and(rowOf(claim)))
    .execute();
}

/** Spends one try, in one statement so that parallel guesses are counted too. Answers the number that was proved. */
export async function proveChallenge(
  { database, clock }: Context,
  claim: Claim,
  typed: string,
  phone?: string,
): Promise<string> {
  const isRight = sql<boolean>`code_hash = ${codeHashOf(claim.challengeId, tidiedCode(typed))}`;
  const proofEnds = new Date(clock.now() + VERIFIED_NUMBER_LIFE_MINUTES * MINUTE_MS);
  const tried = await tablesOf(database.db)
    .updateTable('otp_challenges')
    .set({
      tries: sql`tries + 1`,
      is_proven: isRight,
      expires_at: sql`case when ${isRight} then ${proofEnds} else expires_at end`,
    })
    .where((row) => row.and({ ...rowOf(claim), is_proven: false, ...(phone && { phone }) }))
    .where('tries', '<', OTP_MAX_TRIES)
    .where('expires_at', '>', clock.date())
    .returning(['phone', 'tries', 'is_proven'])
    .executeTakeFirst();
  if (!tried) throw new AppError('OTP_EXPIRED');
  if (!tried.is_proven) throw new AppError('OTP_WRONG', { triesLeft: OTP_MAX_TRIES - tried.tries });
  return tried.phone;
}

/** The number that this browser has proved. A proof outlasts its use, so that a lost reply can be asked for again. */
export const proofOf = (
  { database, clock }: Context,
  claim: Claim,
): Promise<{ phone: string; has_reset: boolean } | undefined> =>
  tablesOf(database.db)
    .selectFrom('otp_challenges')
    .select(['phone', 'has_reset'])
    .where((row) => row.and({ ...rowOf(claim), is_proven: true }))
    .where('expires_at', '>', clock.date())
    .executeTakeFirst();

/** Ends an account's reset codes, all but the one that has just done its work. */
export async function closeResets(tx: Transaction, player: Player, used?: Claim): Promise<void> {
  const db = tablesOf(tx.db);
  const usedHash = used ? rowOf(used).id_hash : '';
  await db
    .deleteFrom('otp_challenges')
    .where((row) => row.and({ brand_id: player.brand_id, purpose: 'reset', phone: player.phone ?? '' }))
    .where('id_hash', '<>', usedHash)
    .execute();
  if (used)
    await db.updateTable('otp_challenges').set({ has_reset: true }).where('id_hash', '=', usedHash).execute();
}
