import { reviewReasonSchema } from '@pavilion/contract/protection/schemas';
import {
  defineRoutes,
  rowId,
  staffBrandQuery,
  staffListQuery,
  staffPageOf,
  staffReason,
} from '@pavilion/contract/schemas';
import { z } from 'zod';
import { betRoutes } from './bet-routes';
import { ALERT_KINDS, ALERT_OUTCOMES, MAX_RISK_THRESHOLD, RISK_THRESHOLDS } from './constants';
import { reviewRoutes } from './review-routes';

/** A record behind a finding. It is a player's own, unless it is a market. */
const recordSchema = z.object({
  kind: z.enum(['bet', 'market', 'deposit', 'withdrawal', 'kyc']),
  id: z.number(),
  playerId: z.number().optional(),
});
export type AlertRecord = z.infer<typeof recordSchema>;

const alertSchema = z.object({
  id: z.number(),
  kind: z.enum(ALERT_KINDS),
  /** Only those of the reader's brands, as are `players`. */
  playerIds: z.array(z.number()),
  /** `isHeld` says that their withdrawals wait while the alert is open. */
  players: z.array(
    z.object({ id: z.number(), username: z.string(), brandId: z.string(), isHeld: z.boolean() }),
  ),
  /** How many more it is about, on brands that the reader does not cover. They cannot then review it. */
  hiddenPlayers: z.number(),
  /** All of the findings' texts, as one. */
  evidence: z.string(),
  findings: z.array(z.object({ text: z.string(), records: z.array(recordSchema) })),
  /** The figures of a `sharp_rise`. */
  rises: z.array(reviewReasonSchema),
  /** Rises when the evidence changes. */
  revision: z.number(),
  openedAt: z.string(),
  review: z
    .object({ outcome: z.enum(ALERT_OUTCOMES).nullable(), note: z.string(), by: z.string(), at: z.string() })
    .nullable(),
});
export type Alert = z.infer<typeof alertSchema>;

const seenBeforeSchema = z.object({
  /** `documentNumber`, or the field of a file. */
  field: z.string(),
  /** The other accounts that sent it, on the reader's brands. */
  by: z.array(
    z.object({ playerId: z.number(), username: z.string(), brandId: z.string(), requestId: z.number() }),
  ),
  hiddenPlayers: z.number(),
});
export type SeenBefore = z.infer<typeof seenBeforeSchema>;

const threshold = z
  .number()
  .min(0.01)
  .max(MAX_RISK_THRESHOLD)
  .refine((value) => /^\d+(\.\d\d?)?$/.test(String(value)), 'must have two decimals at most');
const thresholdsSchema = z.record(z.enum(RISK_THRESHOLDS), threshold);
const brandThresholdsSchema = z.object({
  brandId: z.string(),
  thresholds: z.record(z.enum(RISK_THRESHOLDS), z.number()),
});
export type BrandThresholds = z.infer<typeof brandThresholdsSchema>;

const staff = { access: 'staff', roles: ['compliance'] } as const;
const one = { ...staff, params: z.object({ id: rowId }) } as const;

const alertRoutes = defineRoutes({
  alerts: {
    ...staff,
    method: 'GET',
    path: '/admin/alerts',
    summary: 'Alerts, newest first. `holding` is the open ones that hold a payout',
    exports: 'alerts',
    query: staffListQuery.extend({
      ...staffBrandQuery.shape,
      status: z.enum(['open', 'holding', 'reviewed', 'all']).default('open'),
      kind: z.enum(ALERT_KINDS).optional(),
      playerId: rowId.optional(),
    }),
    data: staffPageOf(alertSchema),
  },
  alertCount: {
    ...staff,
    method: 'GET',
    path: '/admin/alerts/count',
    summary: 'How many alerts are waiting for a review',
    query: staffBrandQuery,
    data: z.object({ count: z.number() }),
  },
  alert: {
    ...one,
    method: 'GET',
    path: '/admin/alerts/:id',
    summary: 'One alert, open or reviewed',
    data: alertSchema,
  },
  reviewAlert: {
    ...one,
    method: 'POST',
    path: '/admin/alerts/:id/review',
    summary: 'Review an alert',
    /** With `revision`, it is refused if the evidence has changed since. */
    body: z.object({
      outcome: z.enum(ALERT_OUTCOMES),
      reason: staffReason,
      revision: z.int().min(0).optional(),
    }),
    data: alertSchema,
  },
  riskThresholds: {
    ...staff,
    method: 'GET',
    path: '/admin/alert-thresholds',
    summary: "Each brand's thresholds for alerts",
    query: staffBrandQuery,
    data: z.object({ items: z.array(brandThresholdsSchema) }),
  },
  setRiskThresholds: {
    ...staff,
    method: 'POST',
    path: '/admin/alert-thresholds',
    summary: "Set a brand's thresholds for alerts",
    body: z.object({
      brandId: staffBrandQuery.shape.brandId.unwrap(),
      thresholds: thresholdsSchema,
      seen: z.partialRecord(z.enum(RISK_THRESHOLDS), z.number()).optional(),
    }),
    data: brandThresholdsSchema,
  },
  kycSeenBefore: {
    ...one,
    method: 'GET',
    path: '/admin/kyc/:id/seen-before',
    summary: "Which of an identity check's document number and files another account has sent",
    data: z.object({ items: z.array(seenBeforeSchema) }),
  },
});

export const riskRoutes = { ...alertRoutes, ...reviewRoutes, ...betRoutes };
