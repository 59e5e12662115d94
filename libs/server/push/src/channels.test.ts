import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { type ChannelMessage, MAX_JOINED_CHANNELS, PRICES_NAMESPACE, SOCKET_PATH } from '@pavilion/contract';
import { AppError } from '@pavilion/runtime';
import { io, type Socket } from 'socket.io-client';
import { toChannel } from './push';
import { createSocketHub } from './socket-hub';

const EVERY_MS = 5;
const brand = { id: 'alpha', features: ['casino'], currency: 'PLAY', moneyMode: 'play' };
const [http, hub] = [createServer(), createSocketHub()];
const sockets: Socket[] = [];
const reads = new Map<string, () => object | Promise<object>>();

beforeAll(async () => {
  const host = { clock: { now: () => 0 }, log: console };
  const visitors = hub.serve(
    http,
    host as any,
    { brands: { forRequest: () => brand, forOrigin: () => brand } } as any,
  );
  visitors.serveState((channel) =>
    reads.has(channel) ? { everyMs: EVERY_MS, read: async () => reads.get(channel)!() } : undefined,
  );
  await once(http.listen(0, '127.0.0.1'), 'listening');
});
afterEach(() => sockets.splice(0).forEach((socket) => socket.close()));
afterAll(async () => {
  hub.close();
  await once(http.close(), 'close');
});

function connect() {
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}${PRICES_NAMESPACE}`;
  const socket = io(url, {
    path: SOCKET_PATH,
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  });
  sockets.push(socket);
  const heard: unknown[] = [];
  socket.on('channel_message', ({ kind, payload }: ChannelMessage) => heard.push([kind, payload]));
  return {
    heard,
    join: (channel: string) => socket.emitWithAck('join', { channel }),
    leave: (channel: string) => socket.emitWithAck('leave', { channel }),
    next: () => new Promise((resolve) => socket.once('channel_message', resolve)),
  };
}

test('a state comes whole, then only as it changes, and whole again to a latecomer', async () => {
  reads.set('casino:a', () => ({ kept: [1], moved: 1, gone: 1 }));
  const [first, late] = [connect(), connect()];
  await first.join('casino:a');
  reads.set('casino:a', () => ({ kept: [1], moved: 2, added: 1 }));
  await first.next();
  await late.join('casino:a');
  expect(first.heard).toEqual([
    ['whole', { kept: [1], moved: 1, gone: 1 }],
    ['changes', { moved: 2, added: 1, gone: null }],
  ]);
  expect(late.heard).toEqual([['whole', { kept: [1], moved: 2, added: 1 }]]);
});

test('sockets share each read, and nothing is read once the last has left', async () => {
  let count = 0;
  reads.set('casino:b', () => ({ count: ++count }));
  const both = [connect(), connect()];
  for (const { join } of both) await join('casino:b');
  await Promise.all(both.map(({ next }) => next()));
  for (const { leave } of both) await leave('casino:b');
  const counts = both[1]!.heard.map(([, payload]: any) => payload.count);
  expect(counts).toEqual(counts.map((_, index) => counts[0] + index));
  const atLeaving = count;
  await pause(EVERY_MS * 4);
  expect(count).toBe(atLeaving);
});

test('a socket that leaves while its first read is under way is sent nothing', async () => {
  let finish!: (state: object) => void;
  reads.set('casino:c', () => new Promise((resolve) => (finish = resolve)));
  const { heard, join, leave } = connect();
  const joining = join('casino:c');
  await leave('casino:c');
  finish({ late: true });
  await joining;
  expect(heard).toEqual([]);
});

test('a read that fails is told, and refuses a join until it works again', async () => {
  reads.set('casino:d', () => ({ count: 1 }));
  const { heard, join, next } = connect();
  await join('casino:d');
  reads.set('casino:d', () => Promise.reject(new AppError('TRY_AGAIN')));
  await next();
  expect(await join('casino:d')).toMatchObject({ status: 'failed', code: 'TRY_AGAIN' });
  reads.set('casino:d', () => ({ count: 2 }));
  await join('casino:d');
  expect(heard).toMatchObject([
    ['whole', { count: 1 }],
    ['failure', { code: 'TRY_AGAIN' }],
    ['whole', { count: 2 }],
  ]);
});

test('leaving a channel ends its news, and makes room under the limit', async () => {
  const { heard, join, leave } = connect();
  for (let index = 0; index < MAX_JOINED_CHANNELS; index++) await join(`casino:news-${index}`);
  expect((await join('casino:more')).message).toMatch(/at most 20/);
  await leave('casino:news-0');
  for (const index of [0, 1]) toChannel(hub.push, { channel: `casino:news-${index}` }, index);
  expect((await join('casino:more')).status).toBe('success');
  expect(heard).toEqual([[undefined, 1]]);
  expect((await join('sportsbook:matches')).code).toBe('FEATURE_DISABLED');
  expect((await leave('no channel')).code).toBe('INVALID_REQUEST');
});
