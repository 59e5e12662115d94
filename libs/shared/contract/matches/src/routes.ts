import { defineRoutes, rowId } from '@pavilion/contract/schemas';
import { z } from 'zod';

/** A playlist for the page's own player, or the provider's page to show in a sandboxed frame. */
const liveStreamSchema = z.object({ type: z.enum(['hls', 'frame']), url: z.string() });
export type LiveStream = z.infer<typeof liveStreamSchema>;

export const liveTvRoutes = defineRoutes({
  liveTv: {
    method: 'GET',
    path: '/sports/live-tv/:gameId',
    summary: 'Where a cricket match can be watched; null with no provider or no stream',
    access: 'player',
    feature: 'sports-exchange',
    params: z.object({ gameId: rowId }),
    data: z.object({ stream: liveStreamSchema.nullable() }),
  },
});
