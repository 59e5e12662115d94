import type { Socket } from 'socket.io';

type Connection = Socket['conn'];

const MAX_UNSENT = { packets: 2000, characters: 16_000_000 };

const unsentOf = new WeakMap<Connection, typeof MAX_UNSENT>();

// One function for all connections: it runs for every delivery, and a closure for each would be cold in memory.
function countUnsent(this: Connection, { data }: { data?: string }): void {
  if (this.transport.writable) return;
  const before = unsentOf.get(this);
  if (!before) this.once('flush', () => unsentOf.delete(this));
  const packets = (before?.packets ?? 0) + 1;
  const characters = (before?.characters ?? 0) + (data?.length ?? 0);
  unsentOf.set(this, { packets, characters });
  if (packets > MAX_UNSENT.packets || characters > MAX_UNSENT.characters)
    setImmediate(() => this.close(true));
}

/** Cuts off a reader that falls far behind, so that it cannot fill our memory. It reconnects and takes a snapshot. */
export function cutOffWhenBehind(connection: Connection): void {
  connection.on('packetCreate', countUnsent);
}
