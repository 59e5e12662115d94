import {
  defineRoutes,
  rowId,
  staffBrandQuery,
  staffListQuery,
  staffPageOf,
  staffReason,
  textLine,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { APPROVAL_KINDS, APPROVAL_STATUSES, MAX_THRESHOLD } from './constants';

const approvalSchema = z.object({
  id: z.number(),
  kind: z.enum(APPROVAL_KINDS),
  status: z.enum(APPROVAL_STATUSES),
  brandId: z.string(),
  player: z.object({ id: z.number(), username: z.string() }).nullable(),
  withdrawalId: z.number().nullable(),
  /** Below zero for an adjustment that takes money. For a threshold, the new one. */
  amount: z.number(),
  /** What the player will read. */
  reason: z.string().nullable(),
  /** Why it needs a second person. */
  cause: z.string(),
  askedBy: z.string(),
  askedAt: z.iso.datetime(),
  decidedBy: z.string().nullable(),
  decidedAt: z.iso.datetime().nullable(),
  note: z.string().nullable(),
});
export type Approval = z.infer<typeof approvalSchema>;

const approvalReviewSchema = approvalSchema.extend({
  /** Who else could decide it now. */
  colleagues: z.array(z.string()),
  /** With no colleague: when the one who asked may confirm it. */
  alone: z.object({ from: z.iso.datetime(), isDue: z.boolean() }).nullable(),
});
export type ApprovalReview = z.infer<typeof approvalReviewSchema>;

const thresholdSchema = z.object({
  brandId: z.string(),
  threshold: z.number(),
  /** A higher one that waits for a second person. */
  asked: z.object({ approvalId: z.number(), threshold: z.number() }).nullable(),
  /** How many accounts can ask and approve for this brand. */
  approvers: z.number(),
});
export type BrandThreshold = z.infer<typeof thresholdSchema>;

const finance = { access: 'staff', roles: ['finance'] } as const;
const reading = { ...finance, method: 'GET' } as const;
const params = z.object({ id: rowId });
const deciding = { ...finance, method: 'POST', params, data: approvalSchema } as const;

export const approvalRoutes = defineRoutes({
  approvals: {
    ...reading,
    path: '/admin/approvals',
    summary: 'What needs a second person: pending ones oldest first, others newest first',
    exports: 'approvals',
    query: staffBrandQuery.extend({
      ...staffListQuery.shape,
      cursor: rowId.optional(),
      status: z.enum(APPROVAL_STATUSES).optional(),
      playerId: rowId.optional(),
    }),
    data: staffPageOf(approvalSchema),
  },
  approvalCount: {
    ...reading,
    path: '/admin/approvals/count',
    summary: 'How many requests wait for a second person',
    query: staffBrandQuery,
    data: z.object({ count: z.number() }),
  },
  approval: {
    ...reading,
    path: '/admin/approvals/:id',
    summary: 'One request for a second person',
    params,
    data: approvalReviewSchema,
  },
  giveApproval: {
    ...deciding,
    path: '/admin/approvals/:id/approve',
    summary: "Approve a colleague's request, which carries it out",
  },
  declineApproval: {
    ...deciding,
    path: '/admin/approvals/:id/decline',
    summary: "Decline a colleague's request, or withdraw one's own",
    body: z.object({ reason: staffReason }),
  },
  thresholds: {
    ...reading,
    path: '/admin/thresholds',
    summary: "Each brand's threshold for a second person",
    query: staffBrandQuery,
    data: z.array(thresholdSchema),
  },
  setThreshold: {
    ...finance,
    method: 'POST',
    path: '/admin/brands/:brandId/threshold',
    summary: 'Lower the threshold for a second person, or ask to raise it',
    params: z.object({ brandId: textLine(30) }),
    body: z.object({
      threshold: z.number().int().min(0).max(MAX_THRESHOLD),
      seen: z.object({ threshold: z.number() }).optional(),
    }),
    data: thresholdSchema,
  },
});
