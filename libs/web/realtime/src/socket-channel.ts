import { type SessionErrorData, SOCKET_PATH } from '@pavilion/contract';
import { io } from 'socket.io-client';
import type { Channel, ChannelListener, ChannelTarget } from './transport';

export const SOCKET_TIMINGS = {
  reconnectionDelay: 1000,
  reconnectionDelayMax: 5000,
  randomizationFactor: 0.5,
  timeout: 20_000,
} as const;

export const ACKNOWLEDGEMENT_TIMEOUT_MS = 7000;

export function openSocketChannel(origin: string, target: ChannelTarget, listener: ChannelListener): Channel {
  const { namespace, ...auth } = target;
  let transports = ['websocket', 'polling'];
  let retry: ReturnType<typeof setTimeout> | undefined;

  const socket = io(origin.replace(/\/+$/, '') + namespace, {
    ...SOCKET_TIMINGS,
    path: SOCKET_PATH,
    transports,
    // A connection of its own, so that nothing sent to one player can reach the next in the same tab.
    forceNew: true,
    auth,
  });

  const onLost = (): void => {
    // socket.io does not come back by itself after a refusal or after the server hangs up.
    if (!socket.active) retry = setTimeout(() => socket.connect(), SOCKET_TIMINGS.reconnectionDelay);
    listener.onDisconnect();
  };

  socket.on('connect', () => listener.onConnect());
  socket.on('disconnect', onLost);
  socket.on('connect_error', ({ data }: Error & { data?: Partial<SessionErrorData> }) => {
    if (data?.type === 'SessionError' && listener.onSessionError) {
      return listener.onSessionError(data.message);
    }
    transports = [...transports].reverse();
    socket.io.opts.transports = transports;
    onLost();
  });
  socket.onAny((event: string, payload: unknown) => listener.onMessage(event, payload));

  return {
    request: (event, ...payload) => socket.timeout(ACKNOWLEDGEMENT_TIMEOUT_MS).emitWithAck(event, ...payload),
    send: (event, payload) => void socket.emit(event, payload),
    close() {
      clearTimeout(retry);
      socket.off().offAny().disconnect();
    },
  };
}
