import { z } from 'zod';

/** `FEATURE:NAME`, such as `casino:jet`. Only brands with that feature may join it. */
export const channelRequestSchema = z.object({
  channel: z.string().regex(/^[a-z-]{1,30}:[a-z\d:_-]{1,60}$/),
});
export type ChannelRequest = z.infer<typeof channelRequestSchema>;

export interface ChannelMessage<Payload = unknown> extends ChannelRequest {
  payload: Payload;
}
