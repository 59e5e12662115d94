import {
  defineRoutes,
  rowId,
  staffBrandQuery,
  staffListQuery,
  staffPageOf,
  textLine,
} from '@pavilion/contract/schemas';
import { z } from 'zod';

const staffLogEntrySchema = z.object({
  id: z.number(),
  at: z.iso.datetime(),
  username: z.string(),
  address: z.string().nullable(),
  /** The route's summary. */
  action: z.string(),
  /** The request, as `POST /admin/deposits/12/approve`. */
  target: z.string(),
  /** What was sent, as JSON, shortened and without secrets. */
  details: z.string().nullable(),
  reason: z.string().nullable(),
  brandId: z.string().nullable(),
  playerId: z.number().nullable(),
  /** `done` or an error code. Null while it runs, or if the server stopped before it ended. */
  outcome: z.string().nullable(),
});
export type StaffLogEntry = z.infer<typeof staffLogEntrySchema>;

const filterSchema = staffBrandQuery.extend({
  /** Found in the staff name, action, target, details or reason. */
  search: textLine(100).optional(),
  kind: z.enum(['changes', 'views', 'refusals']).optional(),
  playerId: rowId.optional(),
});
export type StaffLogFilter = z.infer<typeof filterSchema>;

export const staffLogRoutes = defineRoutes({
  staffLog: {
    method: 'GET',
    access: 'staff',
    roles: ['compliance'],
    path: '/admin/log',
    summary: 'What staff did and viewed, newest first',
    exports: 'the staff log',
    query: filterSchema.extend(staffListQuery.shape),
    data: staffPageOf(staffLogEntrySchema),
  },
});
