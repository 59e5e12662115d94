import type { Socket as TcpSocket } from 'node:net';
import type { Namespace, Socket } from 'socket.io';

const [FINAL_TEXT_FRAME, TWO_BYTE_LENGTH, EIGHT_BYTE_LENGTH] = [0x81, 126, 127];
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
export function idleTcpOf(socket: Socket): TcpSocket | undefined {
  const { writeBuffer, transport } = socket.conn as unknown as Connection;
  if (!transport.writable || writeBuffer.length > 0 || transport.socket?.readyState !== WEBSOCKET_OPEN)
    return;
  const tcp = transport.socket._socket;
  return tcp?.writableLength === 0 ? tcp : undefined;
}

function lengthBytesOf(length: number): number[] {
  if (length < TWO_BYTE_LENGTH) return [length];
  const low = [(length >> 8) & 0xff, length & 0xff];
  if (length <= 0xffff) return [TWO_BYTE_LENGTH, ...low];
  return [EIGHT_BYTE_LENGTH, 0, 0, 0, 0, length >> 24, (length >> 16) & 0xff, ...low];
}

/** The bytes that socket.io would send over a WebSocket for this event. */
export function frameOf(namespace: Namespace, event: string, payloadJson: string): Buffer {
  const body = Buffer.from(`42${namespace.name},[${JSON.stringify(event)},${payloadJson}]`);
  return Buffer.concat([Buffer.from([FINAL_TEXT_FRAME, ...lengthBytesOf(body.length)]), body]);
}

export function socketsIn(namespace: Namespace, room: string): Socket[] {
  const ids = [...(namespace.adapter.rooms.get(room) ?? [])];
  return ids.map((id) => namespace.sockets.get(id)).filter((socket) => socket !== undefined);
}

/**
 * Emits to sockets on this node. socket.io's queue and events for each socket are a large part of a delivery's cost,
 * so one frame is written straight to those that keep up. The rest go its way.
 */
export function broadcastFrame(
  namespace: Namespace,
  sockets: readonly Socket[],
  event: string,
  payload: unknown,
): void {
  if (sockets.length === 0) return;
  const frame = frameOf(namespace, event, JSON.stringify(payload));
  const others: string[] = [];
  for (const socket of sockets) {
    const tcp = idleTcpOf(socket);
    if (tcp) tcp.write(frame);
    else others.push(socket.id);
  }
  // With no room, socket.io would emit to everyone.
  if (others.length > 0) namespace.local.to(others).emit(event, payload);
}
