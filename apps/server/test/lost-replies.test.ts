import { createHash } from 'node:crypto';
import {
  betOn,
  betsOf,
  eventually,
  MEMBER_PASSWORD,
  registeredPlayer,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const keyed = (key: string) => ({ 'idempotency-key': key });
const hashOf = (token: string) => createHash('sha256').update(token).digest('hex');

describe('closing a key', () => {
  async function punter() {
    const [player, { markets }] = [await server.demoPlayer('alpha'), await server.createMatch()];
    return {
      player,
      bet: (key: string, stake = 10) =>
        player.post('/bet/match/odds', betOn(markets[0]!, 0, 'back', 3, stake), keyed(key)),
      close: async (key: string) => (await player.ok('post', '/requests/close', { key })).wasDone,
    };
  }

  test('says what was carried out, to its sender alone, and leaves its reply', async () => {
    const [ann, bob] = [await punter(), await punter()];
    const placed = await ann.bet('placed');
    expect((await ann.bet('refused', 0.001)).status).toBe(400);
    expect([await ann.close('placed'), await ann.close('refused'), await bob.close('placed')]).toEqual([
      true,
      false,
      false,
    ]);
    expect((await ann.bet('placed')).data).toEqual(placed.data);
  });

  test('refuses the request if it arrives afterwards', async () => {
    const { player, bet, close } = await punter();
    expect([await close('late'), await close('late')]).toEqual([false, false]);
    expect((await bet('late')).code).toBe('REQUEST_CLOSED');
    expect(await betsOf(player)).toEqual([]);
  });

  test('agrees with a request that arrives at the same moment', async () => {
    const { player, bet, close } = await punter();
    let done = 0;
    for (const key of 'abcdefgh') {
      const [answer, wasDone] = await Promise.all([bet(key), close(key)]);
      expect(answer.code).toBe(wasDone ? undefined : 'REQUEST_CLOSED');
      done += Number(wasDone);
    }
    expect(await betsOf(player)).toHaveLength(done);
  });

  test("does the same for staff's adjustments", async () => {
    const [staff, { player, close }] = [await server.staff(), await punter()];
    const path = `/admin/players/${player.id}/adjustments`;
    const adjust = (key: string) => staff.post(path, { amount: 5, reason: 'Goodwill' }, keyed(key));
    await adjust('made');
    expect(await close('made')).toBe(false);
    expect(await staff.ok('post', `${path}/close`, { key: 'made' })).toEqual({ wasDone: true });
    expect(await staff.ok('post', `${path}/close`, { key: 'late' })).toEqual({ wasDone: false });
    expect((await adjust('late')).code).toBe('REQUEST_CLOSED');
  });
});

test("a token's hash ends its session and no other, and opens none", async () => {
  const [leaver, stayer] = [await server.demoPlayer('alpha'), await server.demoPlayer('alpha')];
  const body = { tokenHash: hashOf(leaver.token) };
  expect((await leaver.as(body.tokenHash).get('/profile')).status).toBe(401);
  for (let time = 0; time < 2; time++) await server.visitor('alpha').ok('post', '/signout/later', body);
  expect([(await leaver.get('/profile')).status, (await stayer.get('/profile')).status]).toEqual([401, 200]);
});

test("a player's other tabs hear of a sign-in, a sign-out, a new password and notifications read", async () => {
  const player = await registeredPlayer(server, { brandId: 'alpha' });
  const socket = await player.socket();
  const heard = (event: string, times: number) =>
    eventually(() => expect(socket.heard(event)).toHaveLength(times));
  const { username } = await player.ok('get', '/profile');

  await server.visitor('alpha').ok('post', '/login', { username, password: MEMBER_PASSWORD });
  await heard('devices_changed', 1);
  await player.ok('post', '/update-password', { oldPassword: MEMBER_PASSWORD, newPassword: 'An0ther!horse' });
  await heard('devices_changed', 2);
  await heard('session_refresh', 1);
  expect((await player.ok('get', '/profile')).passwordChangedAt).toBe(server.clock.date().toISOString());
  await player.ok('post', '/notifications/read', { upToId: 1 });
  await heard('notifications_read', 1);
  socket.close();
});
