import type { BrandDefinition } from '@pavilion/contract';
import { channelRequestSchema } from '@pavilion/contract/schemas';
import { MAX_JOINED_CHANNELS } from '@pavilion/contract/socket';
import type { Socket } from 'socket.io';
import { AppError } from '@pavilion/runtime';
import { refusalForIssues } from '@pavilion/http';
import type { SocketHost } from './answer';
import { answer } from './answer';
import { poolOf } from './push';
import { audienceRoom } from './rooms';

/** A socket leaves its channels by closing. */
export function serveChannels(platform: SocketHost, socket: Socket, brand: BrandDefinition): void {
  const joined = new Set<string>();
  answer(platform, socket, 'join', async (payload) => {
    const parsed = channelRequestSchema.safeParse(payload);
    if (!parsed.success) throw refusalForIssues(parsed.error.issues);
    const { channel } = parsed.data;
    if (!brand.features.some((feature) => channel.startsWith(`${feature}:`)))
      throw new AppError('FEATURE_DISABLED');
    if (!joined.has(channel) && joined.size >= MAX_JOINED_CHANNELS)
      throw new AppError('INVALID_REQUEST', { cause: `at most ${MAX_JOINED_CHANNELS} channels at once` });
    joined.add(channel);
    const audiences = [{ channel }, { channel, pool: poolOf(brand) }, { channel, brandId: brand.id }];
    await socket.join(audiences.map(audienceRoom));
    return null;
  });
}
