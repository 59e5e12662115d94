import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setImmediate } from 'node:timers';
import { SOCKET_PATH } from '@pavilion/contract';
import { waitFor } from '@testing-library/react';
import { Server, type ServerOptions } from 'socket.io';

// jsdom hides it, and the server needs it.
Object.assign(globalThis, { setImmediate });

export async function startSocketServer(options: Partial<ServerOptions> = {}) {
  const http = createServer();
  const io = new Server(http, { path: SOCKET_PATH, cors: { origin: true }, ...options });
  await new Promise<void>((resolve) => http.listen(0, '127.0.0.1', resolve));
  return {
    io,
    origin: `http://127.0.0.1:${(http.address() as AddressInfo).port}`,
    async stop() {
      const closed = io.close();
      http.closeAllConnections();
      await closed;
    },
  };
}

export const eventually = (check: () => void) => waitFor(check, { timeout: 20_000, interval: 10 });
