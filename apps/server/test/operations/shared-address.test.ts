import { once } from 'node:events';
import { connect } from 'node:net';
import { codesOf, from, MINUTE, newForm, PASSWORD, registered } from '@pavilion/testing-server/accounts';
import { type Hub, seat, startHub } from '@pavilion/testing-server/providers';
import {
  ADMIN_PASSWORD,
  type Answer,
  bet,
  eventually,
  registeredPlayer,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';

const RATE = 30;
const ROOM = 40;

let hub: Hub;
let server: TestServer;

beforeAll(async () => {
  hub = await startHub();
  const { registration } = testBrand('alpha');
  server = await startTestServer({
    brands: [
      testBrand('alpha'),
      testBrand('texted', { registration: { ...registration, otpRequired: true } }),
    ],
    env: {
      ...hub.env,
      REQUESTS_PER_MINUTE: String(RATE),
      MAX_OPEN_REQUESTS: String(ROOM),
      TRUST_PROXY: '127.0.0.1',
    },
  });
  await server.clock.advance(0);
});
afterEach(() => server.clock.jump(60 * MINUTE));
afterAll(async () => {
  await server.stop();
  hub.close();
});

const visitor = () => server.visitor('alpha');
const cookieOf = ({ headers }: Answer) => ({ cookie: headers['set-cookie']?.[0].split(';')[0] ?? '' });

async function useUp(call: (index: number) => Promise<Answer>) {
  expect(await codesOf(RATE + 1, call)).toHaveProperty('RATE_LIMITED');
}

async function inTurn(times: number, call: (index: number) => Promise<Answer>) {
  const codes: string[] = [];
  for (let index = 0; index < times; index++) codes.push((await call(index)).code ?? 'ok');
  return codes;
}

/** A player with a resting order and a provider's bet, and all that must get through whatever others do. */
async function prepareWayOut() {
  const [player, staff] = [await registeredPlayer(server), await server.staff()];
  const [market] = (await server.createMatch()).markets;
  const { betId } = await bet(player, market!, 0, 'back', 3, 100);
  const table = await seat(server, hub, player);
  const stake = table.bet(10);
  await stake.send();
  async function takeIt() {
    const answers = [
      await player.post('/bet/cancel', { betId }),
      await player.post('/limits', { kind: 'deposit', period: 'day', amount: 100 }),
      await player.post('/self-exclusion', { months: 6 }),
      await staff.post(`/admin/markets/${market!.marketId}/status`, { status: 'suspended' }),
    ];
    expect(answers.map(({ code }) => code ?? 'ok')).toEqual(['ok', 'ok', 'ok', 'ok']);
    expect(await table.win(stake, 25).send()).toBe('OK');
  }
  return { player, staff, takeIt };
}

describe('past the rate of an address', () => {
  test('whoever is signed in goes on, on public routes too, and others can still sign in', async () => {
    const { player, staff, takeIt } = await prepareWayOut();
    await useUp(() => visitor().get('/getAppDetails'));
    expect((await player.get('/profile')).status).toBe(200);
    expect((await player.get('/getAppDetails')).status).toBe(200);
    expect((await staff.get('/admin/me')).status).toBe(200);
    expect(
      (await visitor().post('/login', { username: player.username, password: player.password })).status,
    ).toBe(200);
    await takeIt();
  });

  test('a made-up token counts as its address on every kind of route', async () => {
    await useUp((index) => visitor().as(`made-up-${index}`).get('/profile'));
    const forger = visitor().as('another');
    const answers = [
      await forger.get('/getAppDetails'),
      await forger.get('/admin/me'),
      await forger.post('/self-exclusion', { months: 6 }),
    ];
    expect(answers.map(({ status }) => status)).toEqual([429, 429, 429]);
  });

  test('neither another IPv6 address of the network nor another spelling of the path helps', async () => {
    await useUp((index) => visitor().get('/getAppDetails', from(`2001:db8::${index + 1}`)));
    expect(
      (await visitor().send('GET', '/%61pi/getAppDetails', undefined, from('2001:db8::ff'))).status,
    ).toBe(429);
  });
});

test('past their own rate, a player and staff still have every way out, and cost their neighbours nothing', async () => {
  const { player, staff, takeIt } = await prepareWayOut();
  await useUp(() => player.get('/profile'));
  await useUp(() => staff.get('/admin/me'));
  expect((await visitor().get('/getAppDetails')).status).toBe(200);
  await takeIt();
});

test('a full node still takes protective actions and signed calls, but not a made-up token', async () => {
  const { player, takeIt } = await prepareWayOut();
  const unfinished = Array.from({ length: ROOM }, () => connect(server.port, '127.0.0.1'));
  try {
    await Promise.all(unfinished.map((socket) => once(socket, 'connect')));
    unfinished.forEach((socket, index) =>
      socket.write(
        `POST /api/login HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: 203.0.113.${index}\r\nContent-Type: application/json\r\nContent-Length: 50\r\n\r\n{`,
      ),
    );
    await eventually(async () => expect((await player.get('/profile')).code).toBe('TRY_AGAIN'));
    expect((await visitor().as('made-up').post('/self-exclusion', { months: 6 })).code).toBe('TRY_AGAIN');
    await takeIt();
  } finally {
    for (const socket of unfinished) socket.destroy();
  }
  await eventually(() => player.ok('get', '/profile'));
});

describe('with no limit on requests', () => {
  beforeAll(() => server.restart({ env: { ...hub.env, TRUST_PROXY: '127.0.0.1' } }));

  const SHARED = from('203.0.113.7');
  const logIn = (username: string, password: string, headers = {}) =>
    visitor().post('/login', { username, password }, { ...SHARED, ...headers });
  const staffLogIn = (username: string, password: string, headers = {}) =>
    visitor().post('/admin/login', { username, password }, { ...SHARED, ...headers });

  test('a player who has used up their rate of bets can still cancel', async () => {
    const { player, takeIt } = await prepareWayOut();
    const { rateLimiter } = server.pavilion.platform;
    for (let bets = 1; bets < 2000; bets++)
      await rateLimiter.hit(`orders:${player.id}`, { max: 2000, windowMs: 10_000 });
    const [market] = (await server.createMatch()).markets;
    await expect(bet(player, market!, 0, 'back', 3, 100)).rejects.toThrow('RATE_LIMITED');
    expect((await player.post('/bet/cancel/all', { marketId: market!.marketId })).status).toBe(200);
    await takeIt();
  });

  test("others' wrong passwords do not lock out a right one, and leave three guesses at an account", async () => {
    const [player, target] = [await registered(visitor()), await registered(visitor())];
    expect(await codesOf(200, (index) => logIn(`other ${index}`, 'wrong'))).toEqual({
      INVALID_CREDENTIALS: 200,
    });
    expect((await logIn(player.username, 'a slip')).code).toBe('INVALID_CREDENTIALS');
    expect((await logIn(player.username, PASSWORD)).status).toBe(200);
    expect(await codesOf(5, () => logIn(target.username, 'wrong'))).toEqual({
      INVALID_CREDENTIALS: 3,
      RATE_LIMITED: 2,
    });
  });

  test("a neighbour's guesses at an account do not lock out the player's own browser", async () => {
    const [form, neighbour] = [newForm(), await visitor().post('/register', newForm())];
    const browser = cookieOf(await visitor().post('/register', form, SHARED));
    expect(await codesOf(11, () => logIn(form.username, 'wrong'))).toHaveProperty('RATE_LIMITED', 1);
    expect((await logIn(form.username, PASSWORD, cookieOf(neighbour))).status).toBe(429);
    expect((await logIn(form.username, PASSWORD, browser)).status).toBe(200);
    expect(await codesOf(11, () => logIn(form.username, 'wrong', browser))).toEqual({
      INVALID_CREDENTIALS: 10,
      RATE_LIMITED: 1,
    });
  });

  test("staff sign in despite others' wrong passwords, and from their own browser despite guesses at their name", async () => {
    await codesOf(25, (index) => staffLogIn(`other${index}`, 'wrong'));
    const signedIn = await staffLogIn('admin', ADMIN_PASSWORD);
    expect(signedIn.status).toBe(200);
    expect(await codesOf(101, (index) => staffLogIn('admin', 'wrong', from(`198.51.100.${index}`)))).toEqual({
      INVALID_CREDENTIALS: 100,
      RATE_LIMITED: 1,
    });
    expect((await staffLogIn('admin', ADMIN_PASSWORD, cookieOf(signedIn))).status).toBe(200);
  });

  test("others' codes leave each number one, up to a ceiling that a player's own browser is outside", async () => {
    const texted = server.visitor('texted');
    const player = await registeredPlayer(server, { brandId: 'texted', form: { mobile: '9600000000' } });
    const browser = cookieOf(
      await texted.post('/login', { username: player.username, password: player.password }),
    );
    const send = (index: number) =>
      texted.post('/sendOtpToMobile', { mobile: String(9_500_000_000 + index), country_code: '91' }, SHARED);
    const reset = (headers = {}) =>
      texted.post('/forgot-password', { phone: '9600000000', countryCode: '91' }, { ...SHARED, ...headers });

    expect(await codesOf(60, send)).toEqual({ ok: 60 });
    expect(await inTurn(2, () => send(60))).toEqual(['ok', 'RATE_LIMITED']);
    expect(await codesOf(240, (index) => send(61 + index))).toEqual({ ok: 239, RATE_LIMITED: 1 });
    expect([(await reset()).status, (await reset(browser)).status]).toEqual([429, 200]);
  });

  test("others' contact messages stop neither a player nor another visitor", async () => {
    const message = (email: string) => ({ name: 'Asha', email, topic: 'bet', message: 'Please help me.' });
    expect(await inTurn(11, () => visitor().post('/contact', message('one@example.com')))).toContain(
      'RATE_LIMITED',
    );
    expect((await visitor().post('/contact', message('two@example.com'))).status).toBe(200);
    const player = await registeredPlayer(server);
    expect((await player.post('/contact/player', message('one@example.com'))).status).toBe(200);
  });
});
