import { DESK_ROLES, EMAIL_MAX, TIMELINE_KINDS } from '@pavilion/contract';
import { restrictionsSchema } from '@pavilion/contract/accounts/schemas';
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
import { MAX_ADJUSTMENT } from './constants';
import { playerTag } from './player-tag';

const timelineEntrySchema = z.object({
  key: z.string(),
  kind: z.enum(TIMELINE_KINDS),
  at: z.iso.datetime(),
  title: z.string(),
  detail: z.string().nullable(),
  amount: z.number().nullable(),
  /** The member of staff who did it. */
  by: z.string().nullable(),
  /** A path in the back office. */
  link: z.string().nullable(),
});
export type TimelineEntry = z.infer<typeof timelineEntrySchema>;

const stakingSchema = restrictionsSchema.omit({ areWithdrawalsHeld: true });
const detailsSchema = z.object({ name: z.string().max(200), email: z.string().max(EMAIL_MAX).nullable() });
const tagsSchema = z.object({ tags: z.array(z.string()) });
const done = z.object({ id: z.number() });

const desk = { access: 'staff', roles: DESK_ROLES } as const;
const params = z.object({ id: rowId });
const acting = { ...desk, method: 'POST', params } as const;
const tagging = { ...acting, body: z.object({ tag: playerTag }), data: tagsSchema } as const;
const holding = {
  ...acting,
  roles: ['finance', 'compliance'],
  body: z.object({ reason: staffReason }),
  data: restrictionsSchema,
} as const;

export const playerFileRoutes = defineRoutes({
  playerTimeline: {
    ...desk,
    method: 'GET',
    path: '/admin/players/:id/timeline',
    summary: "Everything about a player that the caller's roles may see, newest first",
    params,
    exports: "a player's timeline",
    query: staffListQuery.extend({
      kind: z.enum(TIMELINE_KINDS).optional(),
      cursor: z
        .string()
        .regex(/^\d{1,14}-\d{1,3}-\d{1,15}$/, 'must be the nextCursor of the page before')
        .optional(),
    }),
    /** `kinds` are those that the caller may see. */
    data: staffPageOf(timelineEntrySchema).extend({ kinds: z.array(z.enum(TIMELINE_KINDS)) }),
  },
  playerTags: {
    ...desk,
    method: 'GET',
    path: '/admin/player-tags',
    summary: 'The tags in use, the commonest first',
    query: staffBrandQuery,
    data: tagsSchema,
  },
  tagPlayer: { ...tagging, path: '/admin/players/:id/tag', summary: 'Tag a player' },
  untagPlayer: { ...tagging, path: '/admin/players/:id/untag', summary: "Remove a player's tag" },
  correctPlayerDetails: {
    ...acting,
    roles: ['support', 'compliance'],
    path: '/admin/players/:id/details',
    summary: "Correct a player's name or email",
    body: detailsSchema.extend({ reason: staffReason, seen: detailsSchema.optional() }),
    data: done,
  },
  correctPlayerPhone: {
    ...acting,
    // Whoever has the number can reset the password.
    roles: ['compliance'],
    path: '/admin/players/:id/phone',
    summary: "Change a player's number",
    /** With its country code, unless that is the same as before. */
    body: z.object({ phone: textLine(40), reason: staffReason }),
    data: done,
  },
  restrictPlayer: {
    ...acting,
    roles: ['compliance'],
    path: '/admin/players/:id/restrictions',
    summary: "Set a player's stake factor, personal maximum and banned products",
    body: z.object({
      percent: z.number().int().min(1).max(100).nullable(),
      max: z
        .number()
        .positive()
        .max(MAX_ADJUSTMENT)
        .refine((value) => /^\d+(\.\d\d?)?$/.test(String(value)), 'must have two decimals at most')
        .nullable(),
      bannedProducts: stakingSchema.shape.bannedProducts.max(20),
      reason: staffReason,
      seen: stakingSchema.optional(),
    }),
    data: restrictionsSchema,
  },
  holdWithdrawals: {
    ...holding,
    path: '/admin/players/:id/hold-withdrawals',
    summary: "Put a player's withdrawals on hold",
    rate: 'protective',
  },
  releaseWithdrawals: {
    ...holding,
    path: '/admin/players/:id/release-withdrawals',
    summary: "End the hold on a player's withdrawals",
  },
});
