import { createRealtime } from '../src';
import { POLL_INTERVAL_MS } from '../src/polled-prices';
import { staleKey } from '../src/price-store';
import { aMatch } from './fixtures';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each(['an interaction', 'a failed poll'])('polling gives way to the socket after %s', async (cause) => {
  let interact: () => void = () => undefined;
  const pollUntil = new Promise<void>((resolve) => (interact = resolve));
  const pollMatches = jest.fn().mockResolvedValue([aMatch()]);
  const request = jest.fn().mockResolvedValue({ status: 'success', data: [aMatch()] });
  const transport = jest.fn().mockReturnValue({ request });
  const realtime = createRealtime({ transport, pollMatches, pollUntil });
  const onBrandChanged = jest.fn();
  realtime.on('brand_changed', onBrandChanged);
  realtime.watchMatch(1);
  await jest.advanceTimersByTimeAsync(2 * POLL_INTERVAL_MS);
  expect(transport).not.toHaveBeenCalled();

  if (cause === 'an interaction') interact();
  else pollMatches.mockRejectedValue(new Error('closed for maintenance'));
  await jest.advanceTimersByTimeAsync(POLL_INTERVAL_MS);
  transport.mock.calls[0][1].onConnect();
  pollMatches.mockClear();
  await jest.advanceTimersByTimeAsync(3 * POLL_INTERVAL_MS);
  expect(request).toHaveBeenCalledWith('subscribe', expect.objectContaining({ gameIds: [1] }));
  expect(onBrandChanged).toHaveBeenCalledTimes(1);
  expect(pollMatches).not.toHaveBeenCalled();
});

test("a guest's prices come on a socket with their token, and the others' are stale until they do", () => {
  const close = jest.fn();
  const transport = jest.fn().mockReturnValue({ close });
  const realtime = createRealtime({ transport });
  realtime.watchMatch(1);
  for (const token of [undefined, 'guest', 'guest', undefined]) realtime.setGuest(token);
  expect(transport.mock.calls.map(([{ token }]) => token)).toEqual([undefined, 'guest', undefined]);
  expect(close).toHaveBeenCalledTimes(2);
  expect(realtime.prices.read(staleKey(1))).toBe(true);
});
