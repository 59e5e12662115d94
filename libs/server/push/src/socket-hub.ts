import type { Server as HttpServer } from 'node:http';
import { PRICES_NAMESPACE, SOCKET_PATH } from '@pavilion/contract';
import { Server, type ServerOptions } from 'socket.io';
import type { SocketHost } from './answer';
import { servePlayers, type SocketSources } from './player-namespace';
import { servePrices, type Visitors } from './prices-namespace';
import { audienceRoom, playerRoom, type Push, sessionRoom } from './push';
import { type Senders, sendOnEveryNode, sendOnThisNode } from './send-to-rooms';
import { cutOffWhenBehind } from './slow-readers';

const MAX_MESSAGE_BYTES = 16_384;

const MAX_CONNECTIONS = 50_000;

/** Carries pushes and sign-outs to the other nodes. */
export interface SocketRelay {
  readonly adapter: ServerOptions['adapter'];
  /** Calls back whenever it works again after a gap. */
  onRestored(listener: () => void): void;
}

export interface SocketHub {
  connections(): number;
  readonly push: Push;
  serve(server: HttpServer, platform: SocketHost, sources: SocketSources): Visitors;
  /** Open sockets would keep the HTTP server from closing. */
  close(): void;
}

export function createSocketHub(relay?: SocketRelay): SocketHub {
  const io = new Server({
    path: SOCKET_PATH,
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    adapter: relay?.adapter,
  });
  const players = io.of('/');
  const prices = io.of(PRICES_NAMESPACE);
  const sendIn = relay ? sendOnEveryNode : sendOnThisNode;
  const senders: Senders = new Map();
  const [toPlayers, toVisitors] = [sendIn(players), sendIn(prices, senders)];
  const connections = (): number => io.engine?.clientsCount ?? 0;
  // Pushes and sign-outs may have been lost. A page that reconnects is checked again, and fetches afresh.
  relay?.onRestored(() => {
    for (const { conn } of [...players.sockets.values(), ...prices.sockets.values()]) conn.close();
  });

  return {
    connections,
    push: {
      toPlayer: (playerId, event, payload) => toPlayers(playerRoom(playerId), event, payload),
      toVisitors: (audience, event, payload) => toVisitors(audienceRoom(audience), event, payload),
      endSessions(sessionIds) {
        // With no room, socket.io would disconnect everyone.
        if (sessionIds.length > 0) players.in(sessionIds.map(sessionRoom)).disconnectSockets();
      },
    },
    serve(server, platform, sources) {
      servePlayers(players, platform, sources);
      io.attach(server, {
        allowRequest: (_request, allow) => allow(null, connections() < MAX_CONNECTIONS),
        cors: { origin: (origin, allow) => allow(null, sources.brands.forOrigin(origin) !== undefined) },
      });
      io.engine.on('connection', cutOffWhenBehind);
      return servePrices(prices, platform, sources, senders);
    },
    close() {
      io.engine?.close();
      for (const { adapter } of [players, prices]) void adapter.close();
    },
  };
}
