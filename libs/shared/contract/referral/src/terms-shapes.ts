import { z } from 'zod';
import { MAX_QUALIFYING_DAYS, MAX_REFERRAL_AMOUNT } from './constants';

const hundredths = (max: number): z.ZodNumber =>
  z
    .number()
    .min(0)
    .max(max)
    .refine((value) => /^\d+(\.\d\d?)?$/.test(String(value)), 'can have two decimals at most');

/** What a referred player must do, besides passing the identity check. */
export const qualificationSchema = z.object({
  minDeposit: hundredths(MAX_REFERRAL_AMOUNT),
  minStake: hundredths(MAX_REFERRAL_AMOUNT),
  /** From their registration. */
  days: z.number().int().min(1).max(MAX_QUALIFYING_DAYS),
});
export type ReferralQualification = z.infer<typeof qualificationSchema>;

export const referralOfferSchema = qualificationSchema.extend({ reward: hundredths(MAX_REFERRAL_AMOUNT) });
export type ReferralOffer = z.infer<typeof referralOfferSchema>;

export const affiliateDealSchema = z.object({
  sharePercent: hundredths(100),
  /** For each qualified player. */
  fee: hundredths(MAX_REFERRAL_AMOUNT),
  /** Whether a negative month is set against the next ones. */
  carriesOver: z.boolean(),
});
export type AffiliateDeal = z.infer<typeof affiliateDealSchema>;

export const referralTermsSchema = referralOfferSchema.extend({
  paysRewards: z.boolean(),
  takesAffiliates: z.boolean(),
  /** What the programme's page shows. Staff agree each affiliate's own. */
  standardDeal: affiliateDealSchema,
});
export type ReferralTerms = z.infer<typeof referralTermsSchema>;
