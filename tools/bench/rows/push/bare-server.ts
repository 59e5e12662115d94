// The baseline's process: socket.io with its defaults, which broadcasts whatever its parent hands it.
import { createServer } from 'node:http';
import { PRICES_NAMESPACE, SOCKET_PATH } from '@pavilion/contract';
import { Server } from 'socket.io';

export type ToBareServer = { delta: unknown } | 'usage';

const server = createServer();
const prices = new Server(server, { path: SOCKET_PATH }).of(PRICES_NAMESPACE);
prices.on('connection', (socket) =>
  socket.on('subscribe', (_subscription: unknown, acknowledge: (reply: object) => void) =>
    acknowledge({ status: 'success' }),
  ),
);

process.on('message', (message: ToBareServer) => {
  if (message === 'usage') process.send?.(process.cpuUsage());
  else prices.emit('market_delta', message.delta);
});
server.listen(Number(process.argv[2]), '127.0.0.1', () => console.log('listening'));
