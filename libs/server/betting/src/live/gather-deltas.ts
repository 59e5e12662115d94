import type { PricesAuth } from '@pavilion/contract';
import type { MarketDelta } from '@pavilion/contract/matches';
import type { Namespace } from 'socket.io';
import { CONFLATION_MS } from './conflate-deltas';

/** A socket that gets more deltas than this in one period is busy, in that period and the next. */
export const MAX_SENT_ALONE = 4;

/**
 * Sends a room's delta. A phone pays more for a message than for what is in it, so a busy socket that asked for it
 * gets the deltas of all its markets as one message every CONFLATION_MS. A market that stops taking bets never waits.
 */
export function gatherDeltas(namespace: Namespace): (room: string, delta: MarketDelta) => void {
  const counts = new Map<string, number>();
  let busyBefore = new Set<string>();
  /** The rooms of this period's first deltas. Too few to make a socket busy, they are counted only if more follow. */
  const uncounted: string[] = [];
  /** The deltas that were held back in this period, and the places among them of those that each socket waits for. */
  const held: MarketDelta[] = [];
  const waiting = new Map<string, number[]>();
  let timer: NodeJS.Timeout | undefined;

  /** Sockets that wait for the same deltas share one encoding of them. */
  function flush(socketIds: Iterable<string>): void {
    const groups = new Map<string, { places: number[]; ids: string[] }>();
    for (const id of socketIds) {
      const places = waiting.get(id);
      if (!places) continue;
      waiting.delete(id);
      const key = places.join();
      const group = groups.get(key) ?? { places, ids: [] };
      group.ids.push(id);
      groups.set(key, group);
    }
    for (const { places, ids } of groups.values()) {
      const deltas = places.map((place) => held[place]);
      namespace.local.to(ids).emit('market_deltas', deltas);
    }
  }

  function endPeriod(): void {
    flush(waiting.keys());
    busyBefore = new Set([...counts].flatMap(([id, count]) => (count > MAX_SENT_ALONE ? id : [])));
    counts.clear();
    held.length = uncounted.length = 0;
    timer = busyBefore.size > 0 ? timer?.refresh() : undefined;
  }

  const socketsIn = (room: string): Set<string> => namespace.adapter.rooms.get(room) ?? new Set();

  function countsAsBusy(id: string): boolean {
    const count = (counts.get(id) ?? 0) + 1;
    counts.set(id, count);
    if (count <= MAX_SENT_ALONE && !busyBefore.has(id)) return false;
    return (namespace.sockets.get(id)?.handshake.auth as PricesAuth | undefined)?.gathers === true;
  }

  function busyIn(room: string): string[] {
    if (counts.size + busyBefore.size === 0 && uncounted.length < MAX_SENT_ALONE) {
      uncounted.push(room);
      return [];
    }
    for (const earlier of uncounted.splice(0)) socketsIn(earlier).forEach(countsAsBusy);
    return [...socketsIn(room)].filter(countsAsBusy);
  }

  return (room, delta) => {
    const busy = delta.status === 'open' ? busyIn(room) : [];
    timer ??= setTimeout(endPeriod, CONFLATION_MS).unref();
    if (delta.status !== 'open') flush(socketsIn(room));
    if (busy.length > 0) held.push(delta);
    for (const id of busy) {
      const places = waiting.get(id) ?? [];
      places.push(held.length - 1);
      waiting.set(id, places);
    }
    if (busy.length < socketsIn(room).size) namespace.local.to(room).except(busy).emit('market_delta', delta);
  };
}
