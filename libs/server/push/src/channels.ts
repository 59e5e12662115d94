import { MAX_JOINED_CHANNELS } from '@pavilion/contract';
import { channelRequestSchema } from '@pavilion/contract/schemas';
import { AppError } from '@pavilion/runtime';
import type { Namespace } from 'socket.io';
import type { SocketHost, Visitor } from './answer';
import { followStates, type StateSource } from './follow-states';
import { audienceRoom, poolOf } from './push';

/** It throws to refuse the visitor. */
type FindSource = (channel: string, visitor: Visitor) => StateSource | undefined;

export interface Channels {
  /** Gives a state to the channels for which `find` has a source. Any other carries only what `toChannel` sends. */
  serveState(find: FindSource): void;
  serve(visitor: Visitor): void;
}

export function createChannels(namespace: Namespace, { log }: SocketHost): Channels {
  const finders: FindSource[] = [];
  const follow = followStates(namespace, log);

  function serve(visitor: Visitor): void {
    const { socket, brand } = visitor;
    /** The rooms of each channel. */
    const joined = new Map<string, string[]>();

    function leave(channel: string): void {
      for (const room of joined.get(channel) ?? []) void socket.leave(room);
      joined.delete(channel);
    }

    async function joinState(channel: string, source: StateSource): Promise<void> {
      const room = `state:${channel} ${source.pool ?? ''}`;
      joined.set(channel, [room]);
      const held = await follow(room, channel, source).catch((error: unknown) => {
        leave(channel);
        throw error;
      });
      if (!joined.has(channel)) return;
      // In one turn, so that every change after this state reaches the socket, and none before it.
      void socket.join(room);
      socket.emit('channel_message', { channel, kind: 'whole', payload: held.state });
    }

    async function joinNews(channel: string): Promise<void> {
      const rooms = [{ channel }, { channel, pool: poolOf(brand) }, { channel, brandId: brand.id }].map(
        audienceRoom,
      );
      joined.set(channel, rooms);
      await socket.join(rooms);
    }

    visitor.answer('join', channelRequestSchema, async ({ channel }) => {
      if (!visitor.brand.features.some((feature) => channel.startsWith(`${feature}:`)))
        throw new AppError('FEATURE_DISABLED');
      if (!joined.has(channel) && joined.size >= MAX_JOINED_CHANNELS)
        throw new AppError('INVALID_REQUEST', { cause: `at most ${MAX_JOINED_CHANNELS} channels at once` });
      const [source] = finders.flatMap((find) => find(channel, visitor) ?? []);
      await (source ? joinState(channel, source) : joinNews(channel));
      return null;
    });

    visitor.answer('leave', channelRequestSchema, async ({ channel }) => {
      leave(channel);
      return null;
    });
  }

  return { serve, serveState: (find) => void finders.push(find) };
}
