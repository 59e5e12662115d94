import type { PricesAuth } from '@pavilion/contract/socket';

export interface ChannelTarget extends Readonly<PricesAuth> {
  readonly namespace: string;
  /** The player's session token. On the prices namespace, only a guest's. */
  readonly token?: string;
}

export interface ChannelListener {
  /** Called for the first connection and for every later one. */
  onConnect(): void;
  /** The connection dropped, or an attempt failed. The channel keeps trying. */
  onDisconnect(): void;
  /** The server refused the token. The channel has stopped trying. */
  onSessionError?(message: string | undefined): void;
  onMessage(event: string, payload: unknown): void;
}

export interface Channel {
  /** Resolves with the acknowledgement, and rejects when none comes in time. */
  request(event: string, ...payload: unknown[]): Promise<unknown>;
  send(event: string, payload: unknown): void;
  close(): void;
}

/** Opens one namespace. It must not call the listener before it has returned. */
export type Transport = (target: ChannelTarget, listener: ChannelListener) => Channel;

const LOAD_RETRY_MS = 5000;

/** The socket.io transport. Its client library is fetched when the first channel opens. */
export function socketTransport(origin = ''): Transport {
  return (target, listener) => {
    let channel: Channel | undefined;
    let closed = false;

    const load = (): void => {
      if (closed) return;
      import('./socket-channel').then(
        ({ openSocketChannel }) => {
          if (!closed) channel = openSocketChannel(origin, target, listener);
        },
        () => {
          listener.onDisconnect();
          setTimeout(load, LOAD_RETRY_MS);
        },
      );
    };
    load();

    return {
      request: (...message) => channel?.request(...message) ?? Promise.reject(new Error('Not connected')),
      send: (event, payload) => channel?.send(event, payload),
      close() {
        closed = true;
        channel?.close();
      },
    };
  };
}
