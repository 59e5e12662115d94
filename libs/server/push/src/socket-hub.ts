import type { Server as HttpServer } from 'node:http';
import { PRICES_NAMESPACE, SOCKET_PATH } from '@pavilion/contract/socket';
import { Server, type ServerOptions } from 'socket.io';
import type { SocketHost } from './answer';
import { type PlayerSocketSources, servePlayers } from './player-namespace';
import { type PriceSocketSources, servePrices } from './prices-namespace';
import type { Push } from './push';
import { audienceRoom, playerRoom, sessionRoom } from './rooms';
import { sendOnEveryNode, sendOnThisNode } from './send-to-rooms';

const MAX_MESSAGE_BYTES = 16_384;

const MAX_CONNECTIONS = 50_000;
/** A reader this far behind is cut off, so that it cannot fill our memory. It reconnects and takes a snapshot. */
const MAX_UNSENT_PACKETS = 2000;

/** Carries pushes and sign-outs to the other nodes. */
export interface SocketRelay {
  readonly adapter: ServerOptions['adapter'];
  /** Calls back whenever it works again after a gap. */
  onRestored(listener: () => void): void;
}

/** What we use of engine.io's connection, whose types keep the buffer private. */
interface Connection {
  readonly writeBuffer: readonly unknown[];
  on(event: 'packetCreate', listener: () => void): void;
  close(discard?: boolean): void;
}

export interface SocketHub {
  connections(): number;
  readonly push: Push;
  serve(server: HttpServer, platform: SocketHost, sources: PlayerSocketSources & PriceSocketSources): void;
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
  const [toPlayers, toVisitors] = [sendIn(players), sendIn(prices)];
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
      servePrices(prices, platform, sources);
      io.attach(server, {
        allowRequest: (_request, allow) => allow(null, connections() < MAX_CONNECTIONS),
        cors: { origin: (origin, allow) => allow(null, sources.brands.forOrigin(origin) !== undefined) },
      });
      io.engine.on('connection', (connection: Connection) =>
        connection.on('packetCreate', () => {
          if (connection.writeBuffer.length === MAX_UNSENT_PACKETS)
            setImmediate(() => connection.close(true));
        }),
      );
    },
    close() {
      io.engine?.close();
      for (const { adapter } of [players, prices]) void adapter.close();
    },
  };
}
