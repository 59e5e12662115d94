import type { MarketDelta, PricesAuth } from '@pavilion/contract/socket';
import type { Namespace, Socket } from 'socket.io';
import { broadcastFrame, frameOf, idleTcpOf, socketsIn } from './broadcast-frame';
import { CONFLATION_MS } from './conflate-deltas';

/** A socket that gets more deltas than this in one period is busy, in that period and the next. */
export const MAX_SENT_ALONE = 4;

interface Encoded {
  readonly delta: MarketDelta;
  readonly json: string;
}

/**
 * Sends a room's delta. A phone pays more for a message than for what is in it, so a busy socket that asked for it
 * gets the deltas of all its markets as one message every CONFLATION_MS. A market that stops taking bets never waits.
 */
export function gatherDeltas(namespace: Namespace): (room: string, delta: MarketDelta) => void {
  let counts = new Map<Socket, number>();
  let lastCounts = new Map<Socket, number>();
  const waiting = new Map<Socket, Encoded[]>();
  let timer: NodeJS.Timeout | undefined;

  function flush(socket: Socket): void {
    const gathered = waiting.get(socket);
    if (!gathered) return;
    waiting.delete(socket);
    const tcp = idleTcpOf(socket);
    if (tcp) tcp.write(frameOf(namespace, 'market_deltas', `[${gathered.map(({ json }) => json).join()}]`));
    // One by one, because a slow reader is cut off by the count of its unsent packets.
    else for (const { delta } of gathered) socket.emit('market_delta', delta);
  }

  function endPeriod(): void {
    for (const socket of waiting.keys()) flush(socket);
    [lastCounts, counts] = [counts, new Map<Socket, number>()];
    timer = lastCounts.size > 0 ? timer?.refresh() : undefined;
  }

  function countsAsBusy(socket: Socket): boolean {
    if ((socket.handshake.auth as PricesAuth).gathers !== true) return false;
    const count = (counts.get(socket) ?? 0) + 1;
    counts.set(socket, count);
    timer ??= setTimeout(endPeriod, CONFLATION_MS).unref();
    return count > MAX_SENT_ALONE || (lastCounts.get(socket) ?? 0) > MAX_SENT_ALONE;
  }

  return (room, delta) => {
    const atOnce: Socket[] = [];
    let encoded: Encoded | undefined;
    for (const socket of socketsIn(namespace, room)) {
      if (delta.status === 'open' && countsAsBusy(socket)) {
        encoded ??= { delta, json: JSON.stringify(delta) };
        const gathered = waiting.get(socket);
        if (gathered) gathered.push(encoded);
        else waiting.set(socket, [encoded]);
      } else {
        flush(socket);
        atOnce.push(socket);
      }
    }
    broadcastFrame(namespace, atOnce, 'market_delta', delta);
  };
}
