import type { MarketDelta } from '@pavilion/contract/socket';
import type { Namespace } from 'socket.io';
import { conflateDeltas } from './conflate-deltas';
import { gatherDeltas } from './gather-deltas';

const RELAYED = 'pushes';
const MAX_PUSHES_PER_MESSAGE = 500;

type RoomPush = [room: string, event: string, payload: unknown];
export type SendToRoom = (...push: RoomPush) => void;

/** A push to a room that is empty here costs one look-up. */
export function sendOnThisNode(namespace: Namespace): SendToRoom {
  const conflate = conflateDeltas(gatherDeltas(namespace));
  return (room, event, payload) => {
    if (!namespace.adapter.rooms.has(room)) return;
    if (event === 'market_delta') conflate(room, payload as MarketDelta);
    else namespace.local.to(room).emit(event, payload);
  };
}

/**
 * The pushes of one commit cross to the other nodes as one message. Each node conflates for its own sockets,
 * because a market's deltas may come from all nodes, and one that held its own back would leave gaps.
 */
export function sendOnEveryNode(namespace: Namespace): SendToRoom {
  const sendHere = sendOnThisNode(namespace);
  // As JSON, since the adapter's own encoding would turn a field that is undefined into null.
  const outgoing: string[] = [];
  namespace.on(RELAYED, (pushes: string) => {
    for (const push of JSON.parse(pushes) as RoomPush[]) sendHere(...push);
  });

  function relay(): void {
    while (outgoing.length > 0)
      namespace.serverSideEmit(RELAYED, `[${outgoing.splice(0, MAX_PUSHES_PER_MESSAGE).join()}]`);
  }

  return (...push) => {
    if (outgoing.push(JSON.stringify(push)) === 1) queueMicrotask(relay);
    sendHere(...push);
  };
}
