import { MONEY_MODES } from '@pavilion/contract';
import { z } from 'zod';
import { PAYOUT_STATES } from './payouts';
import { paymentRequestSchema, payoutDetailsSchema } from './shapes';

const act = z.object({ by: z.string(), at: z.string() });

const payoutSchema = z.object({
  state: z.enum(PAYOUT_STATES),
  /** Who has it now, by hand or in a file. */
  claim: act.extend({ isAbandoned: z.boolean() }).nullable(),
  /** Those from whom it was taken over. */
  earlierClaimers: z.array(z.string()),
  /** The last file that it was in. */
  fileId: z.number().nullable(),
  paid: act.extend({ reference: z.string() }).nullable(),
  failed: act.nullable(),
});
export type Payout = z.infer<typeof payoutSchema>;

export const queuedPaymentSchema = paymentRequestSchema.extend({
  brandId: z.string(),
  playerId: z.number(),
  username: z.string(),
  currency: z.string(),
  moneyMode: z.enum(MONEY_MODES),
  decidedBy: z.string().nullable(),
  /** Only of an approved withdrawal. */
  payout: payoutSchema.optional(),
});
export type QueuedPayment = z.infer<typeof queuedPaymentSchema>;

const withdrawalChecksSchema = z.object({
  kycStatus: z.string().nullable(),
  verifiedName: z.string().nullable(),
  /** Null where the method asks for no name. */
  payeeName: z.string().nullable(),
  namesDiffer: z.boolean(),
  /** The last before the request, newest first, each with the settled stakes placed since it. */
  deposits: z.array(
    z.object({ id: z.number(), method: z.string(), amount: z.number(), at: z.string(), staked: z.number() }),
  ),
  /** What open bets hold. */
  atStake: z.number(),
  alerts: z.array(
    z.object({ id: z.number(), title: z.string(), evidence: z.string(), holdsPayouts: z.boolean() }),
  ),
});
export type WithdrawalChecks = z.infer<typeof withdrawalChecksSchema>;

export const paymentReviewSchema = queuedPaymentSchema.extend({
  /** Where a withdrawal goes, or where the player was told to send a deposit. */
  details: payoutDetailsSchema,
  player: z.object({ balance: z.number(), deposited: z.number(), withdrawn: z.number() }),
  /** How many other requests named this reference, and were not credited. */
  earlierClaims: z.number(),
  /** The deposit that credited this one's money, which came after it had ended. */
  creditedAs: z.number().optional(),
  /** The payments credited under the reference of an approved deposit by an own method, oldest first. */
  credits: z.array(z.object({ id: z.number(), amount: z.number(), at: z.string() })).optional(),
  /** Why a withdrawal cannot be approved or paid now. */
  hold: z.string().optional(),
  checks: withdrawalChecksSchema.optional(),
  /** The last request for a second person about this withdrawal. */
  approval: z
    .object({
      id: z.number(),
      kind: z.string(),
      status: z.string(),
      cause: z.string(),
      askedBy: z.string(),
      decidedBy: z.string().nullable(),
      note: z.string().nullable(),
    })
    .optional(),
});
export type PaymentReview = z.infer<typeof paymentReviewSchema>;
