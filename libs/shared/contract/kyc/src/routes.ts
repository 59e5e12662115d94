import {
  defineRoutes,
  rowId,
  staffDaysQuery,
  staffPageOf,
  staffReason,
  textLine,
  uploadSchema,
  wholeNumber,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import {
  KYC_CORRECTED_FIELDS,
  KYC_DATE_RULES,
  KYC_DECLINE_REASONS,
  KYC_EXPIRY_REASONS,
  KYC_NOTE_MAX,
  KYC_STATUSES,
} from './constants';

const kycFieldSchema = z.object({
  name: z.string(),
  kind: z.enum(['file', 'text', 'date']),
  /** In English, for a field that the site has no text for. */
  label: z.string(),
  required: z.boolean(),
  /** In characters as they are seen. */
  maxLength: z.number().optional(),
  rule: z.enum(KYC_DATE_RULES).optional(),
  autoComplete: z.string().optional(),
});
export type KycField = z.infer<typeof kycFieldSchema>;

const kycSectionSchema = z.object({ id: z.string(), label: z.string(), fields: z.array(kycFieldSchema) });
export type KycSection = z.infer<typeof kycSectionSchema>;

const kycSummarySchema = z.object({
  id: z.number(),
  status: z.enum(KYC_STATUSES),
  reason: z.enum([...KYC_DECLINE_REASONS, ...KYC_EXPIRY_REASONS]).nullable(),
  /** What staff wrote to the player. */
  note: z.string().nullable(),
  createdAt: z.string(),
  decidedAt: z.string().nullable(),
});
export type KycSummary = z.infer<typeof kycSummarySchema>;

const kycRequestSchema = kycSummarySchema.extend({
  values: z.record(z.string(), z.string()),
  files: z.record(z.string(), uploadSchema),
});
export type KycRequest = z.infer<typeof kycRequestSchema>;

const kycStateSchema = z.object({
  /** What verification unlocks on this brand: withdrawals, or deposits and play too. */
  neededFor: z.enum(['withdrawal', 'play']),
  /** The UTC day by which dates are judged. */
  today: z.string(),
  sections: z.array(kycSectionSchema),
  /** The latest one. */
  request: kycRequestSchema.nullable(),
  /** Its files that need not be sent again. */
  keptFiles: z.array(z.string()),
});
export type KycState = z.infer<typeof kycStateSchema>;

const kycQueueItemSchema = kycSummarySchema.extend({
  playerId: z.number(),
  brandId: z.string(),
  username: z.string(),
  decidedBy: z.string().nullable(),
});
export type KycQueueItem = z.infer<typeof kycQueueItemSchema>;

const kycReviewSchema = kycQueueItemSchema.extend({
  ...kycRequestSchema.shape,
  /** The name given at registration. */
  accountName: z.string(),
  age: z.number().nullable(),
  sections: z.array(kycSectionSchema),
  /** The player's other requests, newest first. */
  history: z.array(kycSummarySchema),
});
export type KycReview = z.infer<typeof kycReviewSchema>;

const typed = z.string().max(2000).optional();
const note = z
  .string()
  .trim()
  .transform((text) => text.replace(/\s+/g, ' '))
  .pipe(textLine(KYC_NOTE_MAX));
const identity = z.partialRecord(z.enum(KYC_CORRECTED_FIELDS), z.string().max(2000));
const brandId = textLine(30).optional();
const player = { path: '/kyc', access: 'player', feature: 'kyc', data: kycStateSchema } as const;
const staff = { access: 'staff', roles: ['compliance'] } as const;
const one = { ...staff, params: z.object({ id: rowId }), data: kycReviewSchema } as const;

export const kycRoutes = defineRoutes({
  kyc: {
    ...player,
    method: 'GET',
    summary: "The identity check's fields, and how the player's request stands",
  },
  submitKyc: {
    ...player,
    method: 'POST',
    summary: 'Send the fields that GET /kyc describes. A file in its keptFiles may be left out',
    files: { identityFront: 'optional', identityBack: 'optional', addressProof: 'optional' },
    body: z.object({
      fullName: typed,
      dateOfBirth: typed,
      documentNumber: typed,
      documentExpiry: typed,
      address: typed,
    }),
  },
  kycQueue: {
    ...staff,
    method: 'GET',
    path: '/admin/kyc',
    summary: 'Identity checks: pending ones oldest first, any others newest first',
    exports: 'identity checks',
    query: staffDaysQuery.extend({
      status: z.enum(KYC_STATUSES).optional(),
      brandId,
      playerId: rowId.optional(),
      cursor: rowId.optional(),
      limit: wholeNumber(1, 100).default(50),
    }),
    data: staffPageOf(kycQueueItemSchema),
  },
  kycCount: {
    ...staff,
    method: 'GET',
    path: '/admin/kyc/count',
    summary: 'How many identity checks are waiting',
    query: z.object({ brandId }),
    data: z.object({ count: z.number() }),
  },
  kycReview: {
    ...one,
    method: 'GET',
    path: '/admin/kyc/:id',
    summary: 'One identity check, with its details',
  },
  approveKyc: {
    ...one,
    method: 'POST',
    path: '/admin/kyc/:id/approve',
    summary: 'Approve an identity check',
  },
  declineKyc: {
    ...one,
    method: 'POST',
    path: '/admin/kyc/:id/decline',
    summary: 'Decline an identity check',
    body: z
      .object({ reason: z.enum(KYC_DECLINE_REASONS), note: note.optional() })
      .refine((body) => body.reason !== 'other' || body.note, 'KYC_NOTE_NEEDED'),
  },
  correctKyc: {
    ...one,
    method: 'POST',
    path: '/admin/kyc/:id/correct',
    summary: 'Correct verified details',
    body: z.object({ identity, reason: staffReason, seen: identity.optional() }),
  },
  revokeKyc: {
    ...one,
    method: 'POST',
    path: '/admin/kyc/:id/revoke',
    summary: 'End an approval, and ask the player for new documents',
    body: z.object({ reason: note }),
  },
});
