import { isDeepStrictEqual } from 'node:util';
import type { ChannelMessage } from '@pavilion/contract';
import { toAppError } from '@pavilion/http';
import type { Logger } from '@pavilion/runtime';
import type { Namespace } from 'socket.io';
import type { Pool } from './push';

export interface StateSource {
  /** Whose state it is. Left out, it is the same for everyone. */
  readonly pool?: Pool;
  /** The rest between two reads, and so between two messages. */
  readonly everyMs: number;
  /** No field of the state may be null, which stands for a field that has gone. */
  read(): Promise<object>;
}

interface Held {
  state: object;
}

function changesOf(before: object, after: object): [field: string, value: unknown][] {
  const old = new Map<string, unknown>(Object.entries(before));
  const gone = [...old.keys()].filter((field) => !(field in after));
  return [
    ...Object.entries(after).filter(([field, value]) => !isDeepStrictEqual(value, old.get(field))),
    ...gone.map((field): [string, null] => [field, null]),
  ];
}

/**
 * While a room has a socket, this node reads its state again and again, once for them all, and sends what changed.
 * So a write costs nothing more, whichever node makes it, and what only time changes, such as a silent feed, shows too.
 * It paces the network and decides nothing, so it runs on real time rather than the platform's clock.
 */
export function followStates(
  namespace: Namespace,
  log: Logger,
): (room: string, channel: string, source: StateSource) => Promise<Held> {
  const followed = new Map<string, Promise<Held>>();
  const isHeard = (room: string): boolean => namespace.adapter.rooms.has(room);

  async function begin(room: string, channel: string, source: StateSource): Promise<Held> {
    const send = (kind: ChannelMessage['kind'], payload: unknown): void =>
      void namespace.local.to(room).emit('channel_message', { channel, kind, payload });

    async function readAgain(): Promise<void> {
      if (!isHeard(room)) return void followed.delete(room);
      try {
        const state = await source.read();
        const changes = changesOf(held.state, state);
        held.state = state;
        if (changes.length > 0) send('changes', Object.fromEntries(changes));
        timer.refresh();
      } catch (error) {
        followed.delete(room);
        if (isHeard(room)) send('failure', toAppError(error, log).toBody());
        namespace.local.in(room).socketsLeave(room);
      }
    }

    const held = { state: await source.read() };
    const timer = setTimeout(() => void readAgain(), source.everyMs).unref();
    return held;
  }

  return (room, channel, source) => {
    let held = followed.get(room);
    if (!held) {
      followed.set(room, (held = begin(room, channel, source)));
      held.catch(() => followed.delete(room));
    }
    return held;
  };
}
