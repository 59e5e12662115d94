import { rowsOf } from '@pavilion/database';
import { sql } from 'kysely';
import { betOn, betsOf, eventually, type TestServer } from '@pavilion/testing-server';
import {
  codesOf,
  from,
  loggedIn,
  MINUTE,
  PASSWORD,
  registered,
  startAccountsServer,
  statusesOf,
} from '@pavilion/testing-server/accounts';

let server: TestServer;
beforeAll(async () => void (server = await startAccountsServer()));
afterAll(() => server.stop());

const DAY = 24 * 60 * MINUTE;
const visitor = () => server.visitor('plain');
const logIn = (username: string, password: string, address = '127.0.0.1') =>
  visitor().post('/login', { username, password }, from(address));

async function onTwoDevices() {
  const player = await registered(visitor());
  const [here, there] = [player.client, await loggedIn(visitor(), player)];
  const sockets = [await here.socket(), await there.socket()];
  async function expectAlive(...alive: boolean[]) {
    expect(await statusesOf(here, there)).toEqual(alive.map((each) => (each ? 200 : 401)));
    await eventually(() => expect(sockets.map(({ connected }) => connected)).toEqual(alive));
    for (const socket of sockets) socket.close();
  }
  return { player, here, there, expectAlive };
}

test("one brand's token is refused by another, by the API and the socket", async () => {
  const { client, username } = await registered(visitor());
  const elsewhere = server.visitor('newer').as(client.token);
  expect(await elsewhere.get('/profile')).toMatchObject({ status: 401, body: { error: true } });
  await expect(elsewhere.socket()).rejects.toMatchObject({ data: { type: 'SessionError' } });
  expect((await elsewhere.post('/login', { username, password: PASSWORD })).code).toBe('INVALID_CREDENTIALS');
  expect(await statusesOf(client, client.as(`Bearer ${client.token}`))).toEqual([200, 200]);
});

test("CORS admits a brand's own domain and no other", async () => {
  const allowed = async (origin: string) =>
    (await visitor().get('/ip', { origin })).headers['access-control-allow-origin'];
  expect(await allowed('https://plain.example')).toBe('https://plain.example');
  expect(await allowed('https://notplain.example')).toBeUndefined();
});

test('neither a token nor a password is stored as it is', async () => {
  const { client, id } = await registered(visitor());
  const stored = JSON.stringify(
    await rowsOf(
      server.database.db,
      sql`select * from players p join player_sessions s on s.player_id = p.id where p.id = ${id}`,
    ),
  );
  expect(stored).toContain('$argon2id$');
  for (const secret of [client.token, PASSWORD]) expect(stored).not.toContain(secret);
});

describe('ending sessions closes their sockets', () => {
  test('sign-out ends this one', async () => {
    const { here, expectAlive } = await onTwoDevices();
    await here.ok('post', '/signout');
    await expectAlive(false, true);
    await expect(here.socket()).rejects.toMatchObject({ data: { type: 'SessionError' } });
  });

  test('a password change ends the others, and a wrong old password ends none', async () => {
    const { here, player, expectAlive } = await onTwoDevices();
    const change = { oldPassword: PASSWORD, newPassword: 'a new password' };
    expect(await here.post('/update-password', { ...change, oldPassword: 'guess' })).toMatchObject({
      status: 400,
      code: 'WRONG_PASSWORD',
    });
    expect((await here.post('/update-password', { ...change, newPassword: 'sevench' })).code).toBe(
      'PASSWORD_LENGTH',
    );
    expect(await here.ok('post', '/update-password', change)).toEqual({ endedSessions: 1 });
    await expectAlive(true, false);
    expect((await logIn(player.username, change.newPassword)).status).toBe(200);
  });

  test("a player can sign out their own device, and nobody else's", async () => {
    const { here, expectAlive } = await onTwoDevices();
    const [current, other] = await here.ok('get', '/profile/devices');
    expect([current.isCurrent, other.isCurrent]).toEqual([true, false]);
    const stranger = await server.demoPlayer('plain');
    expect((await stranger.post(`/profile/devices/${current.id}/signout`)).code).toBe('NOT_FOUND');
    await here.ok('post', `/profile/devices/${other.id}/signout`);
    await expectAlive(true, false);
  });

  test('signing out all others spares this one', async () => {
    const { there, expectAlive } = await onTwoDevices();
    await there.ok('post', '/profile/devices/signout');
    await expectAlive(false, true);
  });

  test('a block ends all, and looks like any failed login until it is lifted', async () => {
    const { player, here, expectAlive } = await onTwoDevices();
    const staff = await server.staff();
    expect((await here.post(`/admin/players/${player.id}/block`)).status).toBe(401);
    expect((await staff.post('/admin/players/99999/block')).status).toBe(404);
    await staff.ok('post', `/admin/players/${player.id}/block`);
    await expectAlive(false, false);

    const { body } = await logIn(player.username, PASSWORD);
    expect(body.code).toBe('INVALID_CREDENTIALS');
    for (const username of ['nobody', 'a\u0000b', 'x'.repeat(5000)])
      expect((await logIn(username, PASSWORD)).body).toEqual(body);
    await staff.ok('post', `/admin/players/${player.id}/unblock`);
    expect((await logIn(player.username, 'wrong')).body).toEqual(body);
    expect((await logIn(player.username, PASSWORD)).status).toBe(200);
  });
});

test('the guard refuses a stake that was already past the token check when the block landed', async () => {
  const [player, { markets }] = [await server.demoPlayer('plain'), await server.createMatch()];
  await sql`update players set blocked_at = now() where id = ${player.id}`.execute(server.database.db);
  expect((await player.post('/bet/match/odds', betOn(markets[0]!, 0, 'back', 2, 10))).code).toBe(
    'PLAYER_BLOCKED',
  );
  expect(await betsOf(player)).toEqual([]);
});

test('a token lapses after thirty days unused, and is then deleted', async () => {
  const [idle, active] = [await server.demoPlayer('plain'), await server.demoPlayer('plain')];
  await server.clock.jump(30 * DAY - 1);
  expect(await statusesOf(active)).toEqual([200]);
  await server.clock.jump(1);
  expect(await statusesOf(idle, active)).toEqual([401, 200]);
  await server.clock.jump(60 * MINUTE);
  expect(await rowsOf(server.database.db, sql`select player_id from player_sessions`)).toEqual([
    { player_id: active.id },
  ]);
});

describe('failed logins', () => {
  test('stop one address, a whole IPv6 network counting as one, and not the player', async () => {
    const { username } = await registered(visitor());
    expect(await codesOf(12, (index) => logIn(username, 'wrong', `2001:db8::${index}`))).toEqual({
      INVALID_CREDENTIALS: 10,
      RATE_LIMITED: 2,
    });
    expect((await logIn(username, PASSWORD, '2001:db8:0:0:1:2:3:4')).body.params).toEqual({ seconds: 900 });
    expect((await logIn(username, PASSWORD, '2001:db8:0:1::1')).status).toBe(200);
  });

  test('from many addresses close new addresses for fifteen minutes, and never a known one', async () => {
    const { username } = await registered(visitor());
    expect(await codesOf(51, (index) => logIn(username, 'wrong', `203.0.113.${index}`))).toEqual({
      INVALID_CREDENTIALS: 50,
      RATE_LIMITED: 1,
    });
    expect((await logIn(username, PASSWORD, '198.51.100.1')).status).toBe(429);
    expect((await logIn(username, PASSWORD)).status).toBe(200);
    await server.clock.jump(15 * MINUTE);
    expect((await logIn(username, PASSWORD, '198.51.100.1')).status).toBe(200);
  });

  test('are the only ones counted', async () => {
    const { username } = await registered(visitor());
    for (let login = 0; login < 11; login += 1) expect((await logIn(username, PASSWORD)).status).toBe(200);
  });
});

test("a proxy's header is believed only when the proxy is trusted", async () => {
  const seenAs = async () => (await visitor().get('/ip?format=json', from('203.0.113.9'))).data.ip;
  expect(await seenAs()).toBe('203.0.113.9');
  await server.restart({ env: {} });
  expect(await seenAs()).toBe('127.0.0.1');
});
