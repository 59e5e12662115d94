/** @jest-environment-options {"customExportConditions": ["node", "require"]} */
import { createRealtime, type Realtime, socketTransport } from '../src';
import { ACKNOWLEDGEMENT_TIMEOUT_MS, SOCKET_TIMINGS } from '../src/socket-channel';
import { eventually, startSocketServer } from './loopback';

let server: Awaited<ReturnType<typeof startSocketServer>>;
let realtime: Realtime;

async function connect({ check = 'success', refusals = [] as unknown[], options = {} } = {}) {
  server = await startSocketServer(options);
  const wallet = { balance: 100, version: 1 };
  const seen: { token: string; transport: string }[] = [];
  server.io.use((socket, next) =>
    refusals.length ? next(Object.assign(new Error('refused'), { data: refusals.shift() })) : next(),
  );
  server.io.on('connection', (socket) => {
    seen.push({ token: socket.handshake.auth.token, transport: socket.handshake.query.transport as string });
    socket.on('session_check', (acknowledge) => acknowledge({ status: check }));
    socket.on('get:balance', (acknowledge) => acknowledge({ status: 'success', data: wallet }));
  });
  const handlers = {
    onBalance: jest.fn(),
    onToast: jest.fn(),
    onSessionRefresh: jest.fn(),
    onSessionEnded: jest.fn(),
  };
  realtime = createRealtime({ transport: socketTransport(server.origin) });
  realtime.connectPlayer('first', handlers);
  const balances = () => handlers.onBalance.mock.calls.map(([update]) => update.balance);
  const ready = () => eventually(() => expect(balances()).toEqual([100]));
  return { ...handlers, handlers, wallet, seen, refusals, balances, ready };
}

afterEach(async () => {
  realtime.close();
  await server.stop();
});

test('connects by websocket with the token and the stated timings, then asks for the balance', async () => {
  const player = await connect();
  await player.ready();
  expect(player.seen).toEqual([{ token: 'first', transport: 'websocket' }]);
  expect({ ...SOCKET_TIMINGS, ACKNOWLEDGEMENT_TIMEOUT_MS }).toEqual({
    reconnectionDelay: 1000,
    reconnectionDelayMax: 5000,
    randomizationFactor: 0.5,
    timeout: 20_000,
    ACKNOWLEDGEMENT_TIMEOUT_MS: 7000,
  });
});

test('falls back to polling where websockets are refused', async () => {
  const player = await connect({ options: { transports: ['polling'] } });
  await player.ready();
  expect(player.seen).toEqual([{ token: 'first', transport: 'polling' }]);
});

test('takes balances in order, and fetches one that is not a number', async () => {
  const player = await connect();
  await player.ready();
  server.io.emit('update_balance', { status: 'success', balance: 80, version: 3 });
  server.io.emit('update_balance', { status: 'success', balance: 90, version: 2 });
  server.io.emit('update_balance', { status: 'success', balance: 0 });
  Object.assign(player.wallet, { balance: 70, version: 4 });
  server.io.emit('update_balance', { status: 'success', balance: '12' });
  await eventually(() => expect(player.balances()).toEqual([100, 80, 0, 70]));
});

test('maps a toast to its kind, and an unknown status to error', async () => {
  const player = await connect();
  await player.ready();
  for (const status of ['success', 'odd']) {
    server.io.emit('sub:notification_toast', { title: 'T', message: 'M', status });
  }
  await eventually(() =>
    expect(player.onToast.mock.calls.map(([t]) => t.kind)).toEqual(['success', 'error']),
  );
});

test('session_refresh is passed on and fetches the balance', async () => {
  const player = await connect();
  await player.ready();
  player.wallet.balance = 5;
  server.io.emit('session_refresh', {});
  await eventually(() => expect(player.balances()).toEqual([100, 5]));
  expect(player.onSessionRefresh).toHaveBeenCalledTimes(1);
});

test('a failed session_check ends the session and the socket', async () => {
  const player = await connect({ check: 'failed' });
  await eventually(() => expect(player.onSessionEnded).toHaveBeenCalledWith(null));
  await eventually(() => expect(server.io.sockets.sockets.size).toBe(0));
  expect(player.onBalance).not.toHaveBeenCalled();
});

test.each([
  ['Blocked', 'Blocked'],
  [undefined, 'session error'],
])('a SessionError with message %s ends the session with %s', async (message, shown) => {
  const player = await connect({ refusals: [{ type: 'SessionError', message }] });
  await eventually(() => expect(player.onSessionEnded).toHaveBeenCalledWith(shown));
});

test('any other refusal is tried again on the other transport', async () => {
  const player = await connect({ refusals: [undefined] });
  const connected = jest.fn();
  realtime.on('player_connected', connected);
  await player.ready();
  expect(player.seen[0]!.transport).toBe('polling');
  expect(player.onSessionEnded).not.toHaveBeenCalled();
  expect(connected).toHaveBeenCalledWith({ isAgain: true });
});

test('when the server hangs up on a revoked token, the next attempt learns why', async () => {
  const player = await connect();
  await player.ready();
  player.refusals.push({ type: 'SessionError', message: 'Ended' });
  server.io.disconnectSockets(true);
  await eventually(() => expect(player.onSessionEnded).toHaveBeenCalledWith('Ended'));
});

test('the next player in the tab gets a new socket with their own token', async () => {
  const player = await connect();
  await player.ready();
  realtime.connectPlayer('second', player.handlers);
  await eventually(() =>
    expect([...server.io.sockets.sockets.values()].map((s) => s.handshake.auth.token)).toEqual(['second']),
  );
});
