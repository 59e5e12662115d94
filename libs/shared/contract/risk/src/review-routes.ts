import { reviewReasonSchema } from '@pavilion/contract/protection/schemas';
import {
  defineRoutes,
  rowId,
  staffBrandQuery,
  staffPageOf,
  staffPageQuery,
  staffReason,
} from '@pavilion/contract/schemas';
import { z } from 'zod';

const playerReviewSchema = z.object({
  id: z.number(),
  playerId: z.number(),
  brandId: z.string(),
  username: z.string(),
  reasons: z.array(reviewReasonSchema),
  openedAt: z.string(),
  closed: z.object({ by: z.string(), at: z.string(), reason: z.string() }).nullable(),
});
export type PlayerReview = z.infer<typeof playerReviewSchema>;

const staff = { access: 'staff', roles: ['compliance'] } as const;
const one = { ...staff, params: z.object({ id: rowId }) } as const;

/** The alerts of the kind `sharp_rise`, under the same ids. */
export const reviewRoutes = defineRoutes({
  playerReviews: {
    ...staff,
    method: 'GET',
    path: '/admin/reviews',
    summary: 'Players whose deposits, losses or night-time play have risen sharply',
    query: staffPageQuery.extend({
      ...staffBrandQuery.shape,
      status: z.enum(['open', 'closed']).default('open'),
    }),
    data: staffPageOf(playerReviewSchema),
  },
  playerReviewCount: {
    ...staff,
    method: 'GET',
    path: '/admin/reviews/count',
    summary: 'How many players are waiting to be reviewed',
    query: staffBrandQuery,
    data: z.object({ count: z.number() }),
  },
  playerReview: {
    ...one,
    method: 'GET',
    path: '/admin/reviews/:id',
    summary: 'One review, open or closed',
    data: playerReviewSchema,
  },
  closePlayerReview: {
    ...one,
    method: 'POST',
    path: '/admin/reviews/:id/close',
    summary: 'Close a review, with what was done about it',
    body: z.object({ reason: staffReason }),
    data: z.object({ id: z.number() }),
  },
});
