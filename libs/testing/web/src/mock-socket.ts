import {
  type ChannelRequest,
  type PlayerPushes,
  PRICES_NAMESPACE,
  type VisitorPushes,
} from '@pavilion/contract';
import type { ChannelListener, ChannelTarget, Transport } from '@pavilion/realtime';

type Pushes = PlayerPushes & VisitorPushes;

/** By event name. Each returns the whole acknowledgement, such as `{ status: 'success', data }`. */
export type SocketHandlers = Record<string, (payload: never) => unknown>;

export interface MockSocket {
  transport: Transport;
  on(handlers: SocketHandlers): void;
  /** Sends an event on the namespace that it belongs to. */
  push<Event extends keyof Pushes>(event: Event, payload: Partial<Pushes[Event]>): void;
  /** Sets the state of a channel, for those who have joined it and those who will. */
  publish(channel: string, state: object): void;
  drop(): void;
  restore(): void;
  /** Refuses the player's token, as the server does for a session that has ended. */
  refuse(message?: string): void;
  openChannels(): ChannelTarget[];
}

const PRICE_EVENTS: Record<keyof VisitorPushes, true> = {
  market_delta: true,
  market_deltas: true,
  match_state: true,
  markets_added: true,
  matches_changed: true,
  brand_changed: true,
  channel_message: true,
};

export function createMockSocket(initial: SocketHandlers): MockSocket {
  const handlers: SocketHandlers = { join, ...initial };
  const states = new Map<string, object>();
  const channels = new Map<ChannelListener, ChannelTarget>();
  let isUp = true;

  const listenersOf = (isPrices: boolean): ChannelListener[] =>
    [...channels]
      .filter(([, { namespace }]) => (namespace === PRICES_NAMESPACE) === isPrices)
      .map(([each]) => each);

  const push: MockSocket['push'] = (event, payload) => {
    if (isUp) listenersOf(event in PRICE_EVENTS).forEach((listener) => listener.onMessage(event, payload));
  };

  function join({ channel }: ChannelRequest): unknown {
    if (states.has(channel))
      push('channel_message', { channel, kind: 'whole', payload: states.get(channel) });
    return { status: 'success', data: null };
  }

  return {
    transport(target, listener) {
      channels.set(listener, target);
      queueMicrotask(() => channels.has(listener) && (isUp ? listener.onConnect() : listener.onDisconnect()));
      return {
        async request(event, payload) {
          const handler = handlers[event];
          if (!isUp || !handler) throw new Error(`No acknowledgement of ${event}`);
          return handler(payload as never);
        },
        send: (event, payload) => void handlers[event]?.(payload as never),
        close: () => void channels.delete(listener),
      };
    },
    on: (more) => void Object.assign(handlers, more),
    push,
    publish(channel, state) {
      states.set(channel, state);
      join({ channel });
    },
    drop() {
      isUp = false;
      channels.forEach((_target, listener) => listener.onDisconnect());
    },
    restore() {
      isUp = true;
      channels.forEach((_target, listener) => listener.onConnect());
    },
    refuse: (message) => listenersOf(false).forEach((listener) => listener.onSessionError?.(message)),
    openChannels: () => [...channels.values()],
  };
}
