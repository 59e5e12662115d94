import type { Channel, Transport } from './transport';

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
