import { defineRoutes, rowId, staffListQuery, staffPageOf, staffReason } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { BREAK_KINDS, LIMIT_KINDS, LIMIT_PERIODS, REVIEW_SIGNALS } from './constants';
import { exclusionMonths, limitChangeSchema, protectionStateSchema } from './shapes';

const protectionEventSchema = z.object({
  id: z.number(),
  action: z.enum([
    'limit_set',
    'limit_lowered',
    'change_asked',
    'change_confirmed',
    'change_dropped',
    'limits_declined',
    'reality_check_set',
    ...BREAK_KINDS,
    'exclusion_lifted',
  ]),
  kind: z.enum(LIMIT_KINDS).nullable(),
  period: z.enum(LIMIT_PERIODS).nullable(),
  /** Null for no limit. */
  amount: z.number().nullable(),
  minutes: z.number().nullable(),
  until: z.string().nullable(),
  /** The member of staff, or null for the player. */
  by: z.string().nullable(),
  reason: z.string().nullable(),
  at: z.string(),
});
export type ProtectionEvent = z.infer<typeof protectionEventSchema>;

/** The last seven days beside the weekly average of the 28 before: money, or hours for `night_play`. */
export const reviewReasonSchema = z.object({
  signal: z.enum(REVIEW_SIGNALS),
  recent: z.number(),
  usual: z.number(),
});
export type ReviewReason = z.infer<typeof reviewReasonSchema>;

const staff = { access: 'staff', roles: ['compliance'] } as const;
const one = { ...staff, params: z.object({ id: rowId }) } as const;

export const protectionStaffRoutes = defineRoutes({
  setLimitOnRequest: {
    ...one,
    roles: ['support', 'compliance'],
    method: 'POST',
    path: '/admin/players/:id/limits',
    summary: "Set a limit at the player's request",
    rate: 'protective',
    /** A looser one waits as the player's own would, and is confirmed by sending it again. */
    body: limitChangeSchema.extend({ reason: staffReason }),
    data: protectionStateSchema,
  },
  playerProtection: {
    ...one,
    roles: ['support', 'compliance'],
    method: 'GET',
    path: '/admin/players/:id/protection',
    summary: "A player's limits, and any break that they are on",
    data: protectionStateSchema,
  },
  protectionHistory: {
    ...one,
    method: 'GET',
    path: '/admin/players/:id/protection/history',
    summary: "Every change to a player's limits and breaks, newest first",
    exports: "a player's limits and breaks",
    query: staffListQuery,
    data: staffPageOf(protectionEventSchema),
  },
  excludePlayer: {
    ...one,
    method: 'POST',
    path: '/admin/players/:id/exclude',
    summary: 'Exclude a player, as they could themselves. Nobody can end it early',
    rate: 'protective',
    body: z.object({ months: exclusionMonths, reason: staffReason }),
    data: z.object({ until: z.string() }),
  },
  liftInheritedExclusion: {
    ...one,
    method: 'POST',
    path: '/admin/players/:id/lift-inherited-exclusion',
    summary: "Free an account from the exclusions of other accounts with its number. The account's own stay",
    body: z.object({ reason: staffReason }),
    data: protectionStateSchema,
  },
});
