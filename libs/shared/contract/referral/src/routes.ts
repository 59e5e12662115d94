import {
  defineRoutes,
  rowId,
  staffBrandQuery,
  staffListQuery,
  staffPageOf,
  textLine,
  wholeNumber,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { affiliateRoutes } from './affiliate-routes';
import { REFERRAL_CHART_DAYS, REFERRAL_REFUSALS, REFERRAL_STATUSES } from './constants';
import { referralOfferSchema, referralTermsSchema } from './terms-shapes';

const tally = { visitCount: z.number(), signUps: z.number(), earned: z.number() };

const referralStatsSchema = z.object({
  /** Null until it is generated. */
  referralCode: z.string().nullable(),
  domain: z.string(),
  totalReferredUsers: z.number(),
  totalQualifiedUsers: z.number(),
  totalBonusEarned: z.number(),
  totalLinkVisits: z.number(),
  /** What the next friend would earn this player: the `offer`, an affiliate's deal, or nothing. */
  standing: z.enum(['rewarded', 'affiliate', 'unrewarded', 'paused']),
  offer: referralOfferSchema.nullable(),
  /** The last 90 UTC days, oldest first. */
  days: z.array(z.object({ day: z.string(), ...tally })).max(Math.max(...REFERRAL_CHART_DAYS)),
});
export type ReferralStats = z.infer<typeof referralStatsSchema>;

const referralSourcesSchema = z.object({
  domain: z.string(),
  visitCount: z.number(),
  /** The most visited first. The source of a link without one is empty. */
  sources: z.array(z.object({ source: z.string(), ...tally })),
});
export type ReferralSources = z.infer<typeof referralSourcesSchema>;

const referredSchema = z.object({
  id: z.number(),
  /** Masked, except for staff. */
  name: z.string(),
  source: z.string(),
  status: z.enum(REFERRAL_STATUSES),
  joinedAt: z.string(),
  expiresAt: z.string(),
  earned: z.number(),
  /** While waiting. It shows no amount: what a friend deposits and stakes is their own business. */
  progress: z
    .object({ isVerified: z.boolean(), hasDeposited: z.boolean(), stakedPercent: z.number() })
    .nullable(),
});
export type ReferredPlayer = z.infer<typeof referredSchema>;

const staffReferralSchema = referredSchema.extend({
  brandId: z.string(),
  playerId: z.number(),
  referrerId: z.number(),
  referrerName: z.string(),
  isAffiliate: z.boolean(),
  refusal: z.enum(REFERRAL_REFUSALS).nullable(),
});
export type StaffReferral = z.infer<typeof staffReferralSchema>;

const brandProgrammeSchema = z.object({
  brandId: z.string(),
  terms: referralTermsSchema,
  signUps: z.number(),
  qualified: z.number(),
  rewardsPaid: z.number(),
  /** What the friends who are still waiting would cost, if all qualified. */
  rewardsPromised: z.number(),
  affiliatesPaid: z.number(),
  affiliatesDue: z.number(),
});
export type BrandReferralProgramme = z.infer<typeof brandProgrammeSchema>;

const player = { method: 'GET', access: 'player', feature: 'referral' } as const;

export const referralRoutes = defineRoutes({
  ...affiliateRoutes,
  generateReferralCode: {
    ...player,
    method: 'POST',
    path: '/ref/generate',
    summary: "Make the player's referral code, or return the one that they have",
    data: z.object({ referralCode: z.string() }),
  },
  referralStats: {
    ...player,
    path: '/ref/stats',
    summary: 'Visits, sign-ups and earnings, in all and by day',
    data: referralStatsSchema,
  },
  referralChildren: {
    ...player,
    path: '/ref/children',
    summary: 'Referred players with masked names, newest first',
    query: z.object({ limit: wholeNumber(1, 100).optional(), cursor: rowId.optional() }),
    data: staffPageOf(referredSchema),
  },
  referralSources: {
    ...player,
    path: '/ref/sources',
    summary: 'Visits, sign-ups and earnings by source',
    data: referralSourcesSchema,
  },
  staffReferrals: {
    method: 'GET',
    path: '/admin/referrals',
    summary: 'Referred players, newest first',
    exports: 'referrals',
    access: 'staff',
    roles: ['finance', 'compliance', 'support'],
    query: staffListQuery.extend({
      ...staffBrandQuery.shape,
      status: z.enum(REFERRAL_STATUSES).optional(),
      /** A player id. */
      referrer: rowId.optional(),
    }),
    data: staffPageOf(staffReferralSchema),
  },
  referralProgrammes: {
    method: 'GET',
    path: '/admin/referral-programmes',
    summary: "Each brand's referral and affiliate terms, and what they have cost",
    access: 'staff',
    roles: ['finance'],
    query: staffBrandQuery,
    data: z.object({ items: z.array(brandProgrammeSchema) }),
  },
  setReferralTerms: {
    method: 'POST',
    path: '/admin/brands/:brandId/referral-terms',
    summary: 'Set the terms for players who register from now on',
    access: 'staff',
    roles: ['finance'],
    params: z.object({ brandId: textLine(30) }),
    body: referralTermsSchema.extend({ seen: referralTermsSchema.optional() }),
    data: referralTermsSchema,
  },
});
