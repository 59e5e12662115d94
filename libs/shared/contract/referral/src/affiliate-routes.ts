import {
  defineRoutes,
  rowId,
  staffBrandQuery,
  staffListQuery,
  staffPageOf,
  staffPageQuery,
  staffReason,
  textLine,
  upToAsSeen,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { AFFILIATE_STATEMENT_STATUSES, AFFILIATE_STATUSES, AFFILIATE_TEXT_MAX } from './constants';
import { affiliateDealSchema, qualificationSchema } from './terms-shapes';

const affiliateMonthSchema = z.object({
  /** `YYYY-MM`, in UTC. */
  month: z.string(),
  deal: affiliateDealSchema,
  activePlayers: z.number(),
  qualifiedPlayers: z.number(),
  revenue: z.number(),
  bonuses: z.number(),
  netRevenue: z.number(),
  /** Zero or negative, as is `carriedOut`. */
  carriedIn: z.number(),
  carriedOut: z.number(),
  share: z.number(),
  fees: z.number(),
  total: z.number(),
});
export type AffiliateMonth = z.infer<typeof affiliateMonthSchema>;

const statementSchema = affiliateMonthSchema.extend({
  id: z.number(),
  status: z.enum(AFFILIATE_STATEMENT_STATUSES),
  reason: z.string().nullable(),
  decidedAt: z.string().nullable(),
});
export type AffiliateStatement = z.infer<typeof statementSchema>;

const applicationSchema = z.object({
  id: z.number(),
  status: z.enum(AFFILIATE_STATUSES),
  channel: z.string(),
  plan: z.string(),
  deal: affiliateDealSchema.nullable(),
  /** What staff wrote on declining or ending it. */
  reason: z.string().nullable(),
  createdAt: z.string(),
});
export type AffiliateApplication = z.infer<typeof applicationSchema>;

const programmeSchema = z.object({
  /** Null while the brand takes no applications. */
  deal: affiliateDealSchema.nullable(),
  qualification: qualificationSchema,
});
export type AffiliateProgramme = z.infer<typeof programmeSchema>;

const accountSchema = z.object({
  /** The latest one. */
  application: applicationSchema.nullable(),
  /** The open month so far. */
  current: affiliateMonthSchema.nullable(),
  /** The last month of each ended agreement, until its statement is written. */
  finalMonths: z.array(affiliateMonthSchema),
  /** Those months, and the statements that wait for approval. */
  totalOwed: z.number(),
  totalPaid: z.number(),
  /** True while the player takes a break from play, and is shown no marketing. */
  isPaused: z.boolean(),
});
export type AffiliateAccount = z.infer<typeof accountSchema>;

const owner = {
  playerId: z.number(),
  brandId: z.string(),
  username: z.string(),
  decidedBy: z.string().nullable(),
};
const staffAffiliateSchema = applicationSchema.extend(owner);
export type StaffAffiliate = z.infer<typeof staffAffiliateSchema>;
const staffStatementSchema = statementSchema.extend({ ...owner, affiliateId: z.number() });
export type StaffAffiliateStatement = z.infer<typeof staffStatementSchema>;

const player = { access: 'player', feature: 'referral' } as const;
const staff = { access: 'staff', roles: ['finance'] } as const;
const params = z.object({ id: rowId });
const count = {
  ...staff,
  method: 'GET',
  query: staffBrandQuery,
  data: z.object({ count: z.number() }),
} as const;
const decision = { ...staff, method: 'POST', params, data: staffAffiliateSchema } as const;
const statementDecision = { ...decision, data: staffStatementSchema } as const;
const withReason = z.object({ reason: staffReason });
const statementFilter = staffBrandQuery.extend({ status: z.enum(AFFILIATE_STATEMENT_STATUSES).optional() });

export const affiliateRoutes = defineRoutes({
  affiliateProgramme: {
    method: 'GET',
    path: '/affiliate/programme',
    summary: "The standard terms of the brand's affiliate programme",
    access: 'visitor',
    feature: 'referral',
    data: programmeSchema,
  },
  affiliateAccount: {
    ...player,
    method: 'GET',
    path: '/affiliate/account',
    summary: "The player's application, and an affiliate's month so far",
    data: accountSchema,
  },
  applyAsAffiliate: {
    ...player,
    method: 'POST',
    path: '/affiliate/apply',
    summary: 'Apply to the affiliate programme',
    body: z.object({
      channel: upToAsSeen(AFFILIATE_TEXT_MAX.channel, textLine),
      plan: upToAsSeen(AFFILIATE_TEXT_MAX.plan, (max) =>
        z
          .string()
          .trim()
          .min(1)
          .max(max)
          .regex(/^(?:[^\p{Cc}\p{Cs}]|[\t\r\n])*$/u, 'must be plain text'),
      ),
    }),
    data: applicationSchema,
  },
  affiliateStatements: {
    ...player,
    method: 'GET',
    path: '/affiliate/statements',
    summary: "The affiliate's monthly statements, newest first",
    query: staffPageQuery,
    data: staffPageOf(statementSchema),
  },
  staffAffiliates: {
    ...staff,
    method: 'GET',
    path: '/admin/affiliates',
    summary: 'Affiliates and applications, newest first',
    exports: 'affiliates',
    query: staffListQuery.extend({ ...staffBrandQuery.shape, status: z.enum(AFFILIATE_STATUSES).optional() }),
    data: staffPageOf(staffAffiliateSchema),
  },
  affiliateCount: { ...count, path: '/admin/affiliates/count', summary: 'How many applications are waiting' },
  staffAffiliate: {
    ...staff,
    method: 'GET',
    path: '/admin/affiliates/:id',
    summary: 'One affiliate, with the month so far and what they have cost',
    params,
    data: staffAffiliateSchema.extend({
      current: affiliateMonthSchema.nullable(),
      players: z.number(),
      totalPaid: z.number(),
    }),
  },
  approveAffiliate: {
    ...decision,
    path: '/admin/affiliates/:id/approve',
    summary: "Approve an application on these terms, or change an affiliate's from the open month on",
    body: affiliateDealSchema.extend({
      seen: applicationSchema.pick({ status: true, deal: true }).optional(),
    }),
  },
  declineAffiliate: {
    ...decision,
    path: '/admin/affiliates/:id/decline',
    summary: 'Decline an application',
    body: withReason,
  },
  endAffiliate: {
    ...decision,
    path: '/admin/affiliates/:id/end',
    summary: 'End an agreement. What it earned until now is on its last statement',
    body: withReason,
  },
  staffAffiliateStatements: {
    ...staff,
    method: 'GET',
    path: '/admin/affiliate-statements',
    summary: 'Monthly statements, newest first',
    exports: "affiliates' statements",
    query: staffListQuery.extend(statementFilter.shape),
    data: staffPageOf(staffStatementSchema),
  },
  affiliateStatementCount: {
    ...count,
    path: '/admin/affiliate-statements/count',
    summary: 'How many statements wait for approval',
  },
  staffAffiliateStatement: {
    ...staff,
    method: 'GET',
    path: '/admin/affiliate-statements/:id',
    summary: 'One affiliate statement',
    params,
    data: staffStatementSchema,
  },
  payAffiliateStatement: {
    ...statementDecision,
    path: '/admin/affiliate-statements/:id/approve',
    summary: "Pay a statement into the affiliate's cash. A repeat pays nothing more",
  },
  declineAffiliateStatement: {
    ...statementDecision,
    path: '/admin/affiliate-statements/:id/decline',
    summary: 'Refuse to pay a statement',
    body: withReason,
  },
});
