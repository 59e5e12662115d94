import type { Namespace } from 'socket.io';

const RELAYED = 'pushes';
const MAX_PUSHES_PER_MESSAGE = 500;

type RoomPush = [room: string, event: string, payload: unknown];
type SendToRoom = (...push: RoomPush) => void;

/** By event, for those that are not simply emitted. */
export type Senders = Map<string, (room: string, payload: never) => void>;

/** A push to a room that is empty here costs one look-up. */
export function sendOnThisNode(namespace: Namespace, senders?: Senders): SendToRoom {
  return (room, event, payload) => {
    if (!namespace.adapter.rooms.has(room)) return;
    const send = senders?.get(event);
    if (send) send(room, payload as never);
    else namespace.local.to(room).emit(event, payload);
  };
}

/** The pushes of one commit cross to the other nodes as one message. */
export function sendOnEveryNode(namespace: Namespace, senders?: Senders): SendToRoom {
  const sendHere = sendOnThisNode(namespace, senders);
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
