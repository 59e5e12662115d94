import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { broadcastFrame, socketsIn } from './broadcast-frame';

const http = createServer();
const io = new Server(http);
const prices = io.of('/prices');

beforeAll(() => once(http.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => io.close());

async function join(room: string, transport: 'websocket' | 'polling') {
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/prices`;
  const client = connect(url, { transports: [transport], forceNew: true, reconnection: false });
  await new Promise<void>((resolve) => client.on('connect', resolve));
  const socket = prices.sockets.get(client.id!)!;
  await socket.join(room);
  const [heard, queued]: [unknown[], unknown[]] = [[], []];
  client.on('news', (news) => heard.push(news)).on('flush', (acknowledge) => acknowledge());
  socket.onAnyOutgoing((event, news) => event === 'news' && queued.push(news));
  return { client, socket, heard, queued, flush: () => socket.emitWithAck('flush') };
}

test('a WebSocket is written to directly, a poller through socket.io, and another room not at all', async () => {
  const members = [await join('a', 'websocket'), await join('a', 'polling'), await join('b', 'websocket')];
  // Either side of each length at which a frame's header changes.
  const overhead = '42/prices,["news","é"]'.length + 1;
  const news = [125, 126, 65_535, 65_536, 200_000].map((bytes) => `é${'x'.repeat(bytes - overhead)}`);
  for (const each of news) {
    broadcastFrame(prices, socketsIn(prices, 'a'), 'news', each);
    await Promise.all(members.map(({ flush }) => flush()));
  }
  expect(members.map(({ heard }) => heard)).toEqual([news, news, []]);
  expect(members.map(({ queued }) => queued)).toEqual([[], news, []]);
});

test('it never overtakes what socket.io has queued', async () => {
  const { socket, heard, flush } = await join('c', 'websocket');
  socket.emit('news', 1);
  socket.emit('news', 2);
  broadcastFrame(prices, socketsIn(prices, 'c'), 'news', 3);
  await flush();
  expect(heard).toEqual([1, 2, 3]);
});

test("what a reader cannot take waits in socket.io's queue, where it is counted", async () => {
  const { client, heard, queued, flush } = await join('d', 'websocket');
  const { ws } = client.io.engine.transport as unknown as { ws: { pause(): void; resume(): void } };
  ws.pause();
  let sent = 0;
  while (queued.length < 3 && sent < 2000)
    broadcastFrame(prices, socketsIn(prices, 'd'), 'news', [sent++, 'x'.repeat(60_000)]);
  expect(queued).toHaveLength(3);
  ws.resume();
  await flush();
  expect(heard.map((news) => (news as [number])[0])).toEqual([...Array(sent).keys()]);
});
