import { URI } from 'otpauth';
import { bet, eventually, type TestServer } from '@pavilion/testing-server';
import {
  codesOf,
  loggedIn,
  PASSWORD,
  registered,
  startAccountsServer,
  statusesOf,
} from '@pavilion/testing-server/accounts';

let server: TestServer;
beforeAll(async () => void (server = await startAccountsServer()));
afterAll(() => server.stop());

async function withTwoFactor() {
  const visitor = server.visitor('plain');
  const { client, username } = await registered(visitor);
  const { uri } = await client.ok('post', '/profile/two-factor/start', { password: PASSWORD });
  const earlier = await loggedIn(visitor, { username, password: PASSWORD });
  const code = () => URI.parse(uri).generate({ timestamp: server.clock.now() });
  expect((await client.post('/profile/two-factor/confirm', { code: 'abcdef' })).code).toBe(
    'TWO_FACTOR_WRONG',
  );
  const { recoveryCodes } = await client.ok('post', '/profile/two-factor/confirm', { code: code() });
  const logIn = (code?: string, password = PASSWORD) => visitor.post('/login', { username, password, code });
  return { client, earlier, code, recoveryCodes: recoveryCodes as string[], logIn };
}

describe('two-factor sign-in', () => {
  test('ends other sessions, asks for a code after the password, and takes each code once', async () => {
    const { client, earlier, code, logIn } = await withTwoFactor();
    expect(await statusesOf(client, earlier)).toEqual([200, 401]);
    expect((await logIn()).code).toBe('TWO_FACTOR_REQUIRED');
    expect((await logIn(code())).code).toBe('TWO_FACTOR_WRONG');
    await server.clock.jump(30_000);
    expect((await logIn(code(), 'wrong')).code).toBe('INVALID_CREDENTIALS');
    expect(
      await codesOf(2, () =>
        logIn(
          code()
            .replace(/^.../, '$& ')
            .replace(/\d/g, (digit) => '०१२३४५६७८९'.charAt(+digit)),
        ),
      ),
    ).toEqual({
      ok: 1,
      TWO_FACTOR_WRONG: 1,
    });
    expect((await client.post('/profile/two-factor/start', { password: PASSWORD })).code).toBe(
      'TWO_FACTOR_ALREADY_ON',
    );
  });

  test('takes each recovery code once, and none after they are renewed', async () => {
    const { client, recoveryCodes, logIn } = await withTwoFactor();
    expect(new Set(recoveryCodes).size).toBe(10);
    expect(await codesOf(2, () => logIn(recoveryCodes[0]!.toUpperCase().replaceAll('-', ' ')))).toEqual({
      ok: 1,
      TWO_FACTOR_WRONG: 1,
    });
    expect((await client.ok('get', '/profile')).twoFactor).toEqual({ recoveryCodesLeft: 9 });

    const renewed = await client.ok('post', '/profile/two-factor/recovery-codes', {
      password: PASSWORD,
      code: recoveryCodes[1],
    });
    expect((await logIn(recoveryCodes[2])).code).toBe('TWO_FACTOR_WRONG');
    expect((await logIn(renewed.recoveryCodes[0])).status).toBe(200);
  });

  test('counts wrong codes as failed logins', async () => {
    const { logIn } = await withTwoFactor();
    expect(await codesOf(11, () => logIn('0'))).toEqual({ TWO_FACTOR_WRONG: 10, RATE_LIMITED: 1 });
  });

  test('needs both factors to be turned off', async () => {
    const { client, recoveryCodes, logIn } = await withTwoFactor();
    const stop = async (password: string, code?: string) =>
      (await client.post('/profile/two-factor/stop', { password, code })).code;
    expect(await stop('wrong', recoveryCodes[0])).toBe('WRONG_PASSWORD');
    expect(await stop(PASSWORD, '')).toBe('TWO_FACTOR_WRONG');
    expect(await stop(PASSWORD, recoveryCodes[0])).toBeUndefined();
    expect((await logIn()).status).toBe(200);
  });
});

test('a guest has no password to change and no second factor', async () => {
  const guest = await server.demoPlayer('plain');
  expect((await guest.post('/update-password', { oldPassword: 'x', newPassword: PASSWORD })).code).toBe(
    'DEMO_NOT_ALLOWED',
  );
  expect((await guest.post('/profile/two-factor/start', { password: 'x' })).code).toBe('DEMO_NOT_ALLOWED');
});

test("preferences are kept apart, checked, and announced to the player's other pages", async () => {
  const player = await server.demoPlayer('plain');
  const socket = await player.socket();
  await player.ok('post', '/profile/preferences', { oddsFormat: 'american' });
  await player.ok('post', '/profile/preferences', { stakeButtons: [1, 12.55, 4_000_000, 1] });
  for (const stakeButtons of [[0.99], [4_000_000.01], [1.005], [], [1, 2, 3, 4, 5, 6, 7], ['5']]) {
    expect((await player.post('/profile/preferences', { stakeButtons })).status).toBe(400);
  }
  expect((await player.ok('get', '/profile')).preferences).toEqual({
    oddsFormat: 'american',
    stakeButtons: [1, 12.55, 4_000_000],
  });
  await eventually(() => expect(socket.heard('session_refresh')).toHaveLength(2));
  socket.close();
});

test("the download has the player's own records, their real address, and no secret", async () => {
  const { referralCode } = await (
    await registered(server.visitor('plain'))
  ).client.ok('post', '/ref/generate');
  const { client, id, username } = await registered(server.visitor('plain'), {
    agent_code: referralCode,
    ip: '203.0.113.7',
  });
  const { secret } = await client.ok('post', '/profile/two-factor/start', { password: PASSWORD });
  const market = (await server.createMatch()).markets[0]!;
  await server.credit(id, 50);
  await bet(await server.demoPlayer('plain'), market, 0, 'back', 3, 5);
  const { betId } = await bet(client, market, 0, 'back', 2, 10);

  const data = await client.ok('get', '/profile/data');
  expect(data).toMatchObject({
    profile: { username, wallet: { cash: 50 } },
    registration: { agentCode: referralCode, address: '127.0.0.1' },
    devices: [{ isCurrent: true }],
    bets: [{ betId }],
    statement: [{ amount: 50 }],
  });
  for (const hidden of [secret, 'argon2', client.token]) expect(JSON.stringify(data)).not.toContain(hidden);
});
