import type { Socket } from 'socket.io';

const MAX_UNSENT = { packets: 2000, characters: 16_000_000 };

/** Cuts off a reader that falls far behind, so that it cannot fill our memory. It reconnects and takes a snapshot. */
export function cutOffWhenBehind(connection: Socket['conn']): void {
  let [packets, characters] = [0, 0];
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    if (connection.transport.writable) return;
    if (packets === 0) connection.once('flush', () => (packets = characters = 0));
    packets += 1;
    characters += data?.length ?? 0;
    if (packets > MAX_UNSENT.packets || characters > MAX_UNSENT.characters)
      setImmediate(() => connection.close(true));
  });
}
