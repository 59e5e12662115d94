import { createRealtime, type ProviderMatch } from '../src';
import { THROTTLE_MS } from '../src/keyed-store';
import { POLL_INTERVAL_MS, POLL_PATIENCE_MS } from '../src/polled-prices';
import { createPriceStore, marketKey, matchKey, runnerKey, staleKey } from '../src/price-store';
import { aDelta, aMatch, runner } from './fixtures';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

describe('the throttle', () => {
  test('a stream that never pauses still shows every 100 ms, ending on its last price', () => {
    const store = createPriceStore();
    store.takeSnapshot(aMatch());
    const listener = jest.fn();
    store.subscribe(runnerKey(10, 1), listener);
    for (let tick = 1; tick <= 100; tick++) {
      store.takeDelta(aDelta(tick, tick));
      jest.advanceTimersByTime(THROTTLE_MS / 10);
    }
    expect(listener).toHaveBeenCalledTimes(10);
    expect(store.read(runnerKey(10, 1))).toMatchObject({ back: [{ price: 100 }] });
  });

  test('a batch waits for a busy main thread, though not for ever, and a suspension does not', () => {
    const whenIdle = jest.fn();
    globalThis.requestIdleCallback = whenIdle;
    const store = createPriceStore();
    store.takeSnapshot(aMatch());
    store.takeDelta(aDelta(1, 5));
    whenIdle.mock.calls[0][0]();
    jest.advanceTimersByTime(THROTTLE_MS);
    Reflect.deleteProperty(globalThis, 'requestIdleCallback');
    expect(store.read(runnerKey(10, 1))).toMatchObject({ back: [{ price: 2 }] });
    expect(whenIdle).toHaveBeenLastCalledWith(expect.any(Function), { timeout: 200 });
    store.takeDelta(aDelta(2, 6, { status: 'suspended' }));
    expect(store.read(marketKey(10))).toMatchObject({ status: 'suspended' });
    store.takeDelta(aDelta(3, 7, { status: 'suspended' }));
    whenIdle.mock.calls[1][0]();
    expect(store.read(runnerKey(10, 1))).toMatchObject({ back: [{ price: 7 }] });
  });

  test.each([
    [10, 90],
    [80, 80],
    [500, 200],
  ])('after a batch that took %d ms to draw, the next waits %d ms', (busyMs, restMs) => {
    const whenIdle = jest.fn();
    globalThis.requestIdleCallback = whenIdle;
    const store = createPriceStore();
    store.takeSnapshot(aMatch());
    Reflect.deleteProperty(globalThis, 'requestIdleCallback');
    store.takeDelta(aDelta(1, 5));
    jest.advanceTimersByTime(busyMs);
    whenIdle.mock.calls[0][0]();
    jest.advanceTimersByTime(restMs - 1);
    expect(store.read(runnerKey(10, 1))).toMatchObject({ back: [{ price: 2 }] });
    jest.advanceTimersByTime(1);
    expect(store.read(runnerKey(10, 1))).toMatchObject({ back: [{ price: 5 }] });
  });

  test('a suspension skips it', () => {
    const store = createPriceStore();
    store.takeSnapshot(aMatch());
    store.takeDelta(aDelta(1, 5));
    expect(store.read(runnerKey(10, 1))).toMatchObject({ back: [{ price: 2 }] });
    store.takeDelta(aDelta(2, 5, { status: 'suspended' }));
    expect(store.read(marketKey(10))).toMatchObject({ status: 'suspended' });
  });
});

describe('polling another provider', () => {
  const bare = (price: number): ProviderMatch => ({
    gameId: 1,
    sportId: 4,
    name: 'A v B',
    inPlay: true,
    markets: [{ marketId: 10, kind: 'match_odds', status: 'open', runners: [runner(1, price)] }],
  });

  function poll() {
    const pollMatches = jest.fn().mockResolvedValue([bare(2)]);
    const transport = jest.fn();
    const realtime = createRealtime({ transport, pollMatches });
    return { pollMatches, transport, realtime, leave: realtime.watchMatch(1), read: realtime.prices.read };
  }

  test('follows prices from the barest matches, opens no socket, and stops when nobody looks', async () => {
    const { pollMatches, transport, leave, read } = poll();
    pollMatches.mockResolvedValue([bare(3)]);
    await jest.advanceTimersByTimeAsync(POLL_INTERVAL_MS);
    expect(read(runnerKey(10, 1))).toMatchObject({ back: [{ price: 3 }] });
    expect(read(matchKey(1))).toMatchObject({ phase: 'in_play', score: null });
    expect(transport).not.toHaveBeenCalled();
    leave();
    await jest.advanceTimersByTimeAsync(10 * POLL_INTERVAL_MS);
    expect(jest.getTimerCount()).toBe(0);
    expect(read(runnerKey(10, 1))).toBeUndefined();
  });

  test('a failed poll and a hanging one both make prices stale', async () => {
    const { pollMatches, read } = poll();
    pollMatches.mockRejectedValueOnce(new Error('down'));
    await jest.advanceTimersByTimeAsync(POLL_INTERVAL_MS);
    expect(read(staleKey(1))).toBe(true);
    await jest.advanceTimersByTimeAsync(POLL_INTERVAL_MS);
    expect(read(staleKey(1))).toBeUndefined();
    pollMatches.mockReturnValue(new Promise(() => undefined));
    await jest.advanceTimersByTimeAsync(POLL_INTERVAL_MS + POLL_PATIENCE_MS);
    expect(read(staleKey(1))).toBe(true);
  });
});
