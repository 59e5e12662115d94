/** @jest-environment-options {"customExportConditions": ["node", "require"]} */
import type { Runner } from '@pavilion/contract/matches';
import { PRICES_NAMESPACE } from '@pavilion/contract';
import { render, screen } from '@testing-library/react';
import type { Socket } from 'socket.io';
import {
  createRealtime,
  type Realtime,
  RealtimeContext,
  socketTransport,
  useIsStale,
  useMatchState,
  useRunnerPrices,
  useWatchMatch,
} from '../src';
import { aDelta, aMatch } from './fixtures';
import { eventually, startSocketServer } from './loopback';

let server: Awaited<ReturnType<typeof startSocketServer>>;
let realtime: Realtime;

async function watch(beforeAnswer?: (socket: Socket) => void) {
  server = await startSocketServer();
  const prices = server.io.of(PRICES_NAMESPACE);
  const state = { match: aMatch(5, 2), subscriptions: 0, unsubscribed: [] as number[] };
  prices.on('connection', (socket) => {
    socket.on('subscribe', (_, acknowledge) => {
      state.subscriptions++;
      beforeAnswer?.(socket);
      acknowledge({ status: 'success', data: [state.match] });
    });
    socket.on('unsubscribe', ({ gameIds }) => state.unsubscribed.push(...gameIds));
  });

  const fetched = aMatch(0, 9);
  const renders: Record<string, number> = { page: 0, 1: 0, 2: 0 };
  function Cell({ runner }: { runner: Runner }) {
    renders[runner.selectionId]!++;
    return <p data-testid={runner.selectionId}>{useRunnerPrices(10, runner).back[0]!.price}</p>;
  }
  function Status() {
    const { phase } = useMatchState(fetched);
    return <p data-testid="status">{useIsStale(1) ? 'stale' : phase}</p>;
  }
  function Page() {
    renders.page!++;
    useWatchMatch(1);
    return [<Status key="s" />, ...fetched.markets[0]!.runners.map((r) => <Cell key={r.name} runner={r} />)];
  }
  realtime = createRealtime({ transport: socketTransport(server.origin) });
  const { unmount } = render(
    <RealtimeContext value={realtime}>
      <Page />
    </RealtimeContext>,
  );
  return { prices, state, renders, unmount };
}

const shows = (id: string, text: string | number) =>
  eventually(() => expect(screen.getByTestId(id).textContent).toBe(String(text)));

afterEach(async () => {
  realtime.close();
  await server.stop();
});

test('1,000 ticks on one runner render no other runner and no page', async () => {
  const { prices, renders } = await watch();
  await shows('1', 2);
  const before = { ...renders };
  for (let tick = 1; tick <= 1000; tick++) prices.emit('market_delta', aDelta(5 + tick, tick));
  await shows('1', 1000);
  expect(renders).toEqual({ ...before, 1: expect.any(Number) });
  expect(renders[1]).toBeGreaterThan(before[1]!);
});

test('the site asks for gathered deltas, and applies them in order', async () => {
  const { prices, state } = await watch();
  await shows('1', 2);
  expect([...prices.sockets.values()].map(({ handshake }) => handshake.auth)).toEqual([{ gathers: true }]);
  prices.emit('market_deltas', [aDelta(6, 6), aDelta(7, 7)]);
  await shows('1', 7);
  expect(state.subscriptions).toBe(1);
});

test('a missed delta is not applied, and fetches a new snapshot', async () => {
  const { prices, state } = await watch();
  await shows('1', 2);
  state.match = aMatch(8, 4);
  prices.emit('market_delta', aDelta(7, 77));
  await shows('1', 4);
  await shows('status', 'upcoming');
  expect(state.subscriptions).toBe(2);
});

test('a delta of a market that was never announced fetches a new snapshot', async () => {
  const { prices, state } = await watch();
  await shows('1', 2);
  prices.emit('market_delta', aDelta(2, 7, { marketId: 11 }));
  await eventually(() => expect(state.subscriptions).toBe(2));
});

test('deltas that overtake the snapshot are applied after it, unless it includes them', async () => {
  const { state } = await watch((socket) => {
    socket.emit('market_delta', aDelta(6, 6));
    socket.emit('market_delta', aDelta(5, 55));
  });
  await shows('1', 6);
  expect(state.subscriptions).toBe(1);
});

test('a late match state is ignored', async () => {
  const { prices } = await watch();
  await shows('1', 2);
  prices.emit('match_state', { gameId: 1, version: 3, phase: 'finished', inPlay: false, score: null });
  prices.emit('match_state', { gameId: 1, version: 2, phase: 'in_play', inPlay: true, score: null });
  prices.emit('market_delta', aDelta(6, 6));
  await shows('1', 6);
  await shows('status', 'finished');
});

test('prices are stale while the socket is down, and current again after it', async () => {
  const { state } = await watch();
  await shows('1', 2);
  const matchesChanged = jest.fn();
  realtime.on('matches_changed', matchesChanged);
  state.match = aMatch(20, 5);
  server.io.of(PRICES_NAMESPACE).sockets.forEach((socket) => socket.conn.close());
  await shows('status', 'stale');
  await shows('1', 5);
  await shows('status', 'upcoming');
  expect(matchesChanged).toHaveBeenCalledTimes(1);
});

test('waking fetches a new snapshot, and leaving unsubscribes', async () => {
  const { state, unmount } = await watch();
  await shows('1', 2);
  state.match = aMatch(30, 8);
  queueMicrotask(() => document.dispatchEvent(new Event('visibilitychange')));
  await shows('1', 8);
  unmount();
  await eventually(() => expect(state.unsubscribed).toEqual([1]));
});
