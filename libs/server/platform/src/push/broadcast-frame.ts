import type { Socket as TcpSocket } from 'node:net';
import type { Namespace, Socket } from 'socket.io';

const [FINAL_TEXT_FRAME, TWO_BYTE_LENGTH, MAX_FRAME_BYTES] = [0x81, 126, 0xffff];
const WEBSOCKET_OPEN = 1;

/** What we use of engine.io's connection and of `ws`, whose types keep it private. */
interface Connection {
  readonly writeBuffer: readonly unknown[];
  readonly transport: {
    readonly writable: boolean;
    readonly socket?: { readonly readyState: number; readonly _socket?: TcpSocket };
  };
}

/** Undefined unless it is an open WebSocket with nothing waiting, which a write could overtake or pile up behind. */
function idleTcpOf(socket: Socket): TcpSocket | undefined {
  const { writeBuffer, transport } = socket.conn as unknown as Connection;
  if (!transport.writable || writeBuffer.length > 0 || transport.socket?.readyState !== WEBSOCKET_OPEN)
    return;
  const tcp = transport.socket._socket;
  return tcp?.writableLength === 0 ? tcp : undefined;
}

function frameOf(text: string): Buffer | undefined {
  const body = Buffer.from(text);
  const { length } = body;
  if (length > MAX_FRAME_BYTES) return undefined;
  const size = length < TWO_BYTE_LENGTH ? [length] : [TWO_BYTE_LENGTH, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([FINAL_TEXT_FRAME, ...size]), body]);
}

/**
 * Emits to a room on this node, with the same bytes as socket.io would send. Its queue and events for each socket
 * are a large part of a delivery's cost, so one frame is written straight to those that keep up. The rest go its way.
 */
export function broadcastFrame(namespace: Namespace, room: string, event: string, payload: unknown): void {
  const frame = frameOf(`42${namespace.name},${JSON.stringify([event, payload])}`);
  const others: string[] = [];
  for (const id of namespace.adapter.rooms.get(room) ?? []) {
    const socket = namespace.sockets.get(id);
    const tcp = socket && idleTcpOf(socket);
    if (tcp && frame) tcp.write(frame);
    else others.push(id);
  }
  // With no room, socket.io would emit to everyone.
  if (others.length > 0) namespace.local.to(others).emit(event, payload);
}
