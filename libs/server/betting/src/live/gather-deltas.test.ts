import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { jest } from '@jest/globals';
import type { MarketDelta } from '@pavilion/contract/matches';
import { Server } from 'socket.io';
import { io as connect } from 'socket.io-client';
import { CONFLATION_MS } from './conflate-deltas';
import { gatherDeltas, MAX_SENT_ALONE } from './gather-deltas';

const http = createServer();
const io = new Server(http);
const prices = io.of('/prices');

beforeAll(() => once(http.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => io.close());
afterEach(() => void jest.useRealTimers());

/** `messages` answers the markets of each message since it was last called. */
async function join(room: string | string[], auth: object, transport = 'websocket') {
  const url = `http://127.0.0.1:${(http.address() as AddressInfo).port}/prices`;
  const client = connect(url, { transports: [transport], auth, forceNew: true, reconnection: false });
  await new Promise<void>((resolve) => client.on('connect', resolve));
  const socket = prices.sockets.get(client.id!)!;
  await socket.join(room);
  const heard: (number | number[])[] = [];
  client
    .on('market_delta', ({ marketId }) => heard.push(marketId))
    .on('market_deltas', (deltas: MarketDelta[]) => heard.push(deltas.map(({ marketId }) => marketId)))
    .on('flush', (acknowledge) => acknowledge());
  return { messages: () => socket.emitWithAck('flush').then(() => heard.splice(0)) };
}

function setUp(room: string) {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
  const send = gatherDeltas(prices);
  return (marketIds: number[], status = 'open', to = room) =>
    marketIds.forEach((marketId) => send(to, { marketId, status } as MarketDelta));
}

const passPeriod = () => jest.advanceTimersByTime(CONFLATION_MS);
const FIRST = [...Array(MAX_SENT_ALONE).keys()];

test('a socket gets a few deltas at once, one message a period while it is busy, and at once again after', async () => {
  const { messages } = await join('a', { gathers: true });
  const change = setUp('a');
  change([...FIRST, 10, 11]);
  expect(await messages()).toEqual(FIRST);
  passPeriod();
  expect(await messages()).toEqual([[10, 11]]);
  change([12, 13]);
  expect(await messages()).toEqual([]);
  passPeriod();
  change([14]);
  expect(await messages()).toEqual([[12, 13], 14]);
});

test('a suspension waits for nothing, and overtakes nothing', async () => {
  const { messages } = await join('b', { gathers: true });
  const change = setUp('b');
  change([...FIRST, 10, 11]);
  change([10], 'suspended');
  expect(await messages()).toEqual([...FIRST, [10, 11], 10]);
});

test('a socket that did not ask gets each delta alone, and each of the others only what it missed', async () => {
  const [plain, polling] = [await join('c', {}), await join('c', { gathers: true }, 'polling')];
  const [same, wider] = [await join('c', { gathers: true }), await join(['c', 'd'], { gathers: true })];
  const change = setUp('c');
  change([...FIRST, 10]);
  change([20], 'open', 'd');
  change([11]);
  passPeriod();
  jest.useRealTimers();
  expect(await plain.messages()).toEqual([...FIRST, 10, 11]);
  for (const { messages } of [polling, same]) expect(await messages()).toEqual([...FIRST, [10, 11]]);
  expect(await wider.messages()).toEqual([...FIRST, [10, 20, 11]]);
});
