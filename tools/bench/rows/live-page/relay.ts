import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { paceDeltas } from '@pavilion/betting';
import { type Acknowledgement, PRICES_NAMESPACE, SOCKET_PATH } from '@pavilion/contract';
import type { MarketDelta, Match, Subscription } from '@pavilion/contract/matches';
import type { CleanUps } from '@pavilion/stack';
import { Server, type Socket } from 'socket.io';
import { io as connect } from 'socket.io-client';
import type { Ticker } from './ticker';

const EVERY_MARKET = 'every market';

export interface Relay {
  readonly origin: string;
  /** Sends it with the server's own code, which conflates and gathers. */
  push(delta: MarketDelta): void;
  /** How often a page has asked again for what it already had, as it does after a gap or a lost connection. */
  resyncs(): number;
}

/**
 * Stands between the browser and the server, and passes on everything but prices, which are the ticker's.
 * Made by real orders, they would take the browser's processor, and their rate would be the server's to choose.
 */
export async function startRelay(port: number, ticker: Ticker, cleanUps: CleanUps): Promise<Relay> {
  const server = createServer((incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const passed = request({ host: '127.0.0.1', port, method, path, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    incoming.pipe(passed.on('error', () => outgoing.destroy()));
  });
  const sockets = new Server(server, { path: SOCKET_PATH, serveClient: false });
  const views = new Map<number, Subscription['view']>();
  let resyncs = 0;

  function noteSubscription({ gameIds, view }: Subscription): void {
    if (gameIds.some((gameId) => views.get(gameId) === view)) resyncs += 1;
    for (const gameId of gameIds) views.set(gameId, view);
  }

  function answer(event: string, reply: Acknowledgement<Match[]>): unknown {
    if (event !== 'subscribe' || reply.status !== 'success') return reply;
    return { ...reply, data: reply.data.map(ticker.priced) };
  }

  function passOn(browser: Socket): void {
    const upstream = connect(`http://127.0.0.1:${port}${browser.nsp.name}`, {
      path: SOCKET_PATH,
      transports: ['websocket'],
      auth: browser.handshake.auth,
      forceNew: true,
    });
    upstream.onAny((event: string, ...payload: unknown[]) => browser.emit(event, ...payload));
    browser.onAny((event: string, ...parts: unknown[]) => {
      const passed = parts.map((part) =>
        typeof part === 'function' ? (reply: Acknowledgement<Match[]>) => part(answer(event, reply)) : part,
      );
      upstream.emit(event, ...passed);
    });
    browser.on('subscribe', noteSubscription);
    browser.on('disconnect', () => upstream.disconnect());
  }

  sockets.on('connection', passOn);
  const prices = sockets.of(PRICES_NAMESPACE).on('connection', passOn);
  const send = paceDeltas(prices.on('connection', (browser) => void browser.join(EVERY_MARKET)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUps.push(() => {
    server.closeAllConnections();
    return sockets.close();
  });
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    push: (delta) => send(EVERY_MARKET, delta),
    resyncs: () => resyncs,
  };
}
