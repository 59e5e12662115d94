import { z } from 'zod';

/** `FEATURE:NAME`, such as `casino:jet`. Only brands with that feature may join it. */
export const channelRequestSchema = z.object({
  channel: z.string().regex(/^[a-z-]{1,30}:[a-z\d:_-]{1,60}$/),
});
export type ChannelRequest = z.infer<typeof channelRequestSchema>;

export interface ChannelMessage<Payload = unknown> extends ChannelRequest {
  payload: Payload;
  /**
   * On a channel that has a state. A join brings the `whole`. Then `changes` has the fields that differ, each whole,
   * and null for one that has gone. After a `failure` the state is no longer followed: join again.
   */
  kind?: 'whole' | 'changes' | 'failure';
}
