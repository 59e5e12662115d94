import { DESK_ROLES } from '@pavilion/contract';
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
import { RETENTION_YEARS } from './constants';

const erasureSchema = z.object({
  id: z.number(),
  playerId: z.number(),
  brandId: z.string(),
  username: z.string(),
  askedAt: z.iso.datetime(),
  askedBy: z.string(),
  reason: z.string(),
  dueAt: z.iso.datetime(),
  erasedAt: z.iso.datetime().nullable(),
  /** With real money, what must end first. */
  waitsFor: z.array(z.string()),
});
export type PlayerErasure = z.infer<typeof erasureSchema>;

const years = z.object({ years: z.number().int().min(RETENTION_YEARS.min).max(RETENTION_YEARS.max) });
const retentionSchema = years.extend({ brandId: z.string() });
export type BrandRetention = z.infer<typeof retentionSchema>;

const compliance = { access: 'staff', roles: ['compliance'] } as const;
const params = z.object({ id: rowId });
const deciding = { ...compliance, method: 'POST', params, body: z.object({ reason: staffReason }) } as const;

export const erasureRoutes = defineRoutes({
  erasePlayer: {
    ...deciding,
    path: '/admin/players/:id/erase',
    summary: 'Erase a player',
    /** With real money the account is closed now, and erased by itself at `dueAt`. */
    data: z.union([z.object({ erasedAt: z.iso.datetime() }), z.object({ dueAt: z.iso.datetime() })]),
  },
  callOffErasure: {
    ...deciding,
    path: '/admin/players/:id/keep',
    summary: "Call off a player's erasure",
    data: z.object({ id: z.number() }),
  },
  playerErasure: {
    access: 'staff',
    roles: DESK_ROLES,
    method: 'GET',
    path: '/admin/players/:id/erasure',
    summary: "A player's erasure, and how long one would wait",
    params,
    /** `retentionYears` is null with play money. */
    data: z.object({
      erasure: erasureSchema.omit({ reason: true }).nullable(),
      retentionYears: z.number().nullable(),
    }),
  },
  erasures: {
    ...compliance,
    method: 'GET',
    path: '/admin/erasures',
    summary: 'Erasures, newest first',
    exports: 'erasures',
    query: staffListQuery.extend({
      ...staffBrandQuery.shape,
      cursor: rowId.optional(),
      status: z.enum(['waiting', 'overdue', 'erased']).optional(),
    }),
    data: staffPageOf(erasureSchema),
  },
  overdueErasures: {
    ...compliance,
    method: 'GET',
    path: '/admin/erasures/count',
    summary: 'How many erasures are past their date',
    query: staffBrandQuery,
    data: z.object({ count: z.number() }),
  },
  retention: {
    ...compliance,
    method: 'GET',
    path: '/admin/retention',
    summary: "Each real-money brand's retention period",
    query: staffBrandQuery,
    data: z.object({ items: z.array(retentionSchema) }),
  },
  setRetention: {
    access: 'staff',
    method: 'POST',
    path: '/admin/brands/:brandId/retention',
    summary: "Set a brand's retention period",
    params: z.object({ brandId: textLine(30) }),
    body: years.extend({ seen: years.optional() }),
    data: retentionSchema,
  },
});
