import { jest } from '@jest/globals';
import { DAY, deposit, withdraw } from '@pavilion/testing-server/cashier';
import { fedMatch, place } from '@pavilion/testing-server/sportsbook';
import {
  bet,
  betsOf,
  type Client,
  eventually,
  type Member,
  moneyOf,
  registeredPlayer,
  settle,
  startTestServer,
  testBrand,
  type TestServer,
  verifiedPlayer,
  verify,
} from '@pavilion/testing-server';
import { openMarket, playLimbo } from './money-routes';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
let server: TestServer;

beforeAll(async () => {
  const { registration } = testBrand('alpha');
  server = await startTestServer({
    brands: [
      testBrand('alpha'),
      testBrand('texted', { registration: { ...registration, otpRequired: true } }),
      testBrand('brief', { idleMinutes: 10 }),
      testBrand('strict', { protectionProfile: 'strict' }),
    ],
  });
});
afterAll(() => server.stop());

const stateOf = (player: Client) => player.ok('get', '/limits');
const stakeLimit = (player: Client, amount: unknown) =>
  player.post('/limits', { kind: 'stake', period: 'day', amount });
const withNumber = (brandId: string, mobile: string) =>
  registeredPlayer(server, { brandId, form: { mobile } });
const historyOf = async ({ id }: { id: number }) =>
  (await (await server.staff()).ok('get', `/admin/players/${id}/protection/history`)).items.reverse();

async function logIn({ brandId, username, password }: Pick<Member, 'brandId' | 'username' | 'password'>) {
  const visitor = server.visitor(brandId);
  return visitor.as((await visitor.ok('post', '/login', { username, password })).token);
}

describe('a limit', () => {
  it('falls at once, and rises only after 24 hours and a confirmation', async () => {
    const player = await server.demoPlayer();
    await stakeLimit(player, 50);
    await stakeLimit(player, 20);
    const waiting = { limits: [{ amount: 20 }], pending: [{ amount: 500, canConfirm: false }] };
    expect((await stakeLimit(player, 500)).data).toMatchObject(waiting);
    await server.clock.jump(DAY - 1);
    expect((await stakeLimit(player, 500)).data).toMatchObject(waiting);
    await server.clock.jump(1);
    expect((await playLimbo(player, 21)).code).toBe('STAKE_LIMIT_REACHED');
    expect((await stakeLimit(player, 500)).data).toMatchObject({ limits: [{ amount: 500 }], pending: [] });
    expect((await playLimbo(player, 500)).status).toBe(200);

    await stakeLimit(player, 600);
    await server.clock.jump(DAY);
    expect((await stateOf(player)).limits[0].left).toBe(500);
    // Another amount waits afresh, and so does one that was left unconfirmed for a week.
    expect((await stakeLimit(player, null)).data.pending).toMatchObject([
      { amount: null, canConfirm: false },
    ]);
    await server.clock.jump(8 * DAY);
    expect((await stakeLimit(player, null)).data.pending).toMatchObject([{ canConfirm: false }]);
    expect((await stakeLimit(player, 500)).data.pending).toEqual([]);
    await stakeLimit(player, null);
    await server.clock.jump(DAY);
    expect((await stakeLimit(player, null)).data).toEqual({ limits: [], pending: [] });
    expect((await historyOf(player)).slice(0, 4)).toMatchObject([
      { action: 'limit_set', amount: 50 },
      { action: 'limit_lowered', amount: 20 },
      { action: 'change_asked', amount: 500 },
      { action: 'change_confirmed', amount: 500 },
    ]);
  });

  it('or a break of a wrong size is refused by name', async () => {
    const player = await server.demoPlayer();
    for (const amount of [-1, 0.001, '50', 1e10, undefined])
      expect((await stakeLimit(player, amount)).code).toBe('LIMIT_AMOUNT_INVALID');
    for (const months of [5, 61, 6.5])
      expect((await player.post('/self-exclusion', { months })).code).toBe('EXCLUSION_LENGTH');
    for (const days of [0, 43])
      expect((await player.post('/time-out', { days })).code).toBe('TIME_OUT_LENGTH');
    expect(await historyOf(player)).toEqual([]);
  });
});

describe('a break', () => {
  it('cancels unmatched orders, lets open bets settle, and leaves withdrawal open', async () => {
    const [player, other, market] = [
      await verifiedPlayer(server),
      await verifiedPlayer(server),
      await openMarket(server),
    ];
    await bet(other, market, 0, 'lay', 2, 20);
    await bet(player, market, 0, 'back', 2, 100);
    await player.ok('post', '/close-account', { confirm: true });
    expect((await moneyOf(player)).exposure).toBe(20);
    await settle(await server.staff(), market, 0);
    const again = await logIn(player);
    expect(await again.ok('get', '/profile')).toMatchObject({ isOnBreak: true, wallet: { cash: 10_019 } });
    expect((await deposit(again)).code).toBe('ACCOUNT_CLOSED');
    expect((await withdraw(again, 10)).status).toBe(200);
  });

  it('cancels them at the next start if its node stopped first', async () => {
    const player = await server.demoPlayer();
    await bet(player, await openMarket(server), 0, 'back', 2, 100);
    jest
      .spyOn(server.services.betting, 'cancelUnmatched')
      .mockRejectedValueOnce(new Error('The node is stopping'));
    jest.spyOn(server.pavilion.platform.log, 'error').mockImplementationOnce(() => undefined);
    await player.ok('post', '/self-exclusion', { months: 6 });
    expect((await moneyOf(player)).exposure).toBe(100);
    await server.restart();
    expect(await betsOf(player)).toMatchObject([{ status: 'cancelled' }]);
  });

  it('cannot be shortened, and ends by itself', async () => {
    const player = await server.demoPlayer();
    const { until } = await player.ok('post', '/time-out', { days: 3 });
    expect(await player.ok('post', '/time-out', { days: 1 })).toEqual({ until });
    await server.clock.jump(3 * DAY - 1);
    expect((await playLimbo(player, 1)).body).toMatchObject({
      code: 'ON_TIME_OUT',
      params: { freesAt: until },
    });
    await server.clock.jump(1);
    expect((await playLimbo(player, 1)).status).toBe(200);
  });

  it('by staff is recorded with its reason, and told to the player', async () => {
    const player = await registeredPlayer(server);
    const { until } = await (
      await server.staff()
    ).ok('post', `/admin/players/${player.id}/exclude`, { months: 12, reason: 'Asked by phone' });
    expect((await stateOf(player)).break).toEqual({ kind: 'exclusion', until });
    expect(await historyOf(player)).toMatchObject([
      { action: 'exclusion', by: 'admin', reason: 'Asked by phone' },
    ]);
    expect(JSON.stringify(await player.ok('get', '/notifications'))).toContain('EXCLUDED_BY_STAFF');
  });
});

describe('an exclusion', () => {
  it('survives a new login, a password reset and a new registration on another brand', async () => {
    const mobile = '9811100001';
    const [player, earlier] = [await withNumber('texted', mobile), await withNumber('alpha', mobile)];
    await bet(earlier, await openMarket(server), 0, 'back', 2, 100);
    const { until } = await player.ok('post', '/self-exclusion', { months: 6 });
    expect((await moneyOf(earlier)).exposure).toBe(0);
    const relogged = await logIn(player);
    expect((await playLimbo(relogged, 1)).code).toBe('SELF_EXCLUDED');

    const [visitor, password] = [server.visitor('texted'), 'An0ther!horse'];
    const asked = await visitor.post('/forgot-password', { phone: mobile, countryCode: '91' });
    const cookie = asked.headers['set-cookie']![0]!.split(';')[0]!;
    const otp = await eventually(() =>
      server.sms.filter(({ to }) => to.endsWith(mobile))[1]?.body.slice(0, 6),
    );
    expect((await visitor.post('/reset-password', { otp, password }, { cookie })).status).toBe(200);
    for (const account of [
      await logIn({ ...player, password }),
      earlier,
      await withNumber('brief', mobile),
    ]) {
      for (const answer of [await playLimbo(account, 1), await deposit(account)])
        expect(answer.body).toMatchObject({ code: 'SELF_EXCLUDED', params: { freesAt: until } });
    }
    await server.clock.jump(Date.parse(until) - server.clock.now());
    expect((await playLimbo(await logIn(earlier), 1)).status).toBe(200);
  });
});

describe('the strict profile', () => {
  it('asks for limits before the first deposit, and names each next step', async () => {
    const player = await registeredPlayer(server, { brandId: 'strict', funds: 0, isUnprompted: true });
    const nextStep = async () => (await stateOf(player)).nextStep;
    expect(await nextStep()).toBe('verify');
    await verify(server, player);
    expect([await nextStep(), (await deposit(player)).code]).toEqual(['limits', 'LIMITS_NOT_CHOSEN']);
    expect((await player.ok('post', '/limits/decline')).nextStep).toBe('deposit');
    const { data } = await deposit(player);
    expect(await nextStep()).toBe('await_deposit');
    await (await server.staff()).ok('post', `/admin/deposits/${data.id}/approve`);
    expect(await nextStep()).toBeNull();
    expect(await historyOf(player)).toMatchObject([{ action: 'limits_declined' }]);
  });

  it.each([
    ['strict', 30],
    ['brief', 10],
  ])(
    'on %s a sign-in ends after %d idle minutes, which polling does not put off',
    async (brandId, minutes) => {
      const player = await verifiedPlayer(server, { brandId });
      for (const act of [
        () => player.post('/sitting', {}),
        () => playLimbo(player, 1),
        () => player.post('/bet/exposure/amount'),
      ]) {
        await server.clock.jump((minutes - 1) * MINUTE);
        expect((await act()).status).toBe(200);
      }
      expect((await player.ok('get', '/sitting')).idleInMs).toBe(MINUTE);
      await server.clock.jump(MINUTE);
      expect((await player.post('/sitting', {})).status).toBe(401);
      expect(await (await logIn(player)).ok('get', '/profile/devices')).toHaveLength(1);
    },
  );

  it('keeps the reality check on, and its clock runs on across sign-ins', async () => {
    const player = await verifiedPlayer(server, { brandId: 'strict' });
    expect((await player.post('/reality-check', { minutes: null })).code).toBe('REALITY_CHECK_REQUIRED');
    expect((await player.ok('post', '/sitting', {})).checkInMs).toBe(HOUR);
    await player.ok('post', '/reality-check', { minutes: 15 });
    const { payout } = (await playLimbo(player, 10)).data;
    await server.clock.jump(16 * MINUTE);
    const again = await logIn(player);
    expect(await again.ok('post', '/sitting', {})).toMatchObject({
      checkInMs: 0,
      minutes: 16,
      net: payout - 10,
    });
    expect(await again.ok('post', '/reality-check/seen')).toMatchObject({
      checkInMs: 15 * MINUTE,
      minutes: 16,
    });
    expect((await (await server.demoPlayer()).ok('post', '/sitting', {})).checkInMs).toBeNull();
  });
});

it('staff see whose deposits, losses or night-time play rose sharply, and why', async () => {
  const [steady, rising, owl] = [
    await registeredPlayer(server),
    await registeredPlayer(server),
    await registeredPlayer(server),
  ];
  const pay = async (player: Client, amount: number) =>
    (await server.staff()).ok(
      'post',
      `/admin/deposits/${(await deposit(player, { amount })).data.id}/approve`,
    );
  const reviews = async () =>
    (await (await server.staff()).ok('get', '/admin/reviews')).items.filter(
      ({ playerId }) => playerId >= steady.id,
    );
  const close = async ({ id }) =>
    (await server.staff()).post(`/admin/reviews/${id}/close`, { reason: 'Spoke to the player' });
  await pay(steady, 4000);
  await pay(rising, 400);
  await server.clock.jump(14 * DAY);

  // 18:30 UTC is midnight in India.
  await server.clock.jump(DAY - (server.clock.now() % DAY) + 18.5 * HOUR);
  await owl.ok('post', '/sitting', { utcOffset: 330 });
  for (let hour = 0; hour < 7; hour += 1) {
    if (hour === 0) await bet(owl, await openMarket(server), 0, 'back', 2, 1);
    else if (hour === 1) await place(owl, 1, [(await fedMatch(server)).leg(0)]);
    else await playLimbo(owl, 1);
    await playLimbo(steady, 1);
    await server.clock.jump(HOUR);
  }
  await pay(steady, 1000);
  await pay(rising, 1000);
  const market = await openMarket(server);
  await bet(steady, market, 0, 'lay', 2, 700);
  await bet(rising, market, 0, 'back', 2, 700);
  await settle(await server.staff(), market, 1);
  await server.clock.jump(6 * HOUR);

  const open = await reviews();
  expect(Object.fromEntries(open.map(({ playerId, reasons }) => [playerId, reasons]))).toEqual({
    [rising.id]: [
      { signal: 'deposits', recent: 1000, usual: 200 },
      { signal: 'losses', recent: 700, usual: 0 },
    ],
    [owl.id]: [{ signal: 'night_play', recent: 6, usual: 0 }],
  });
  for (const review of open) expect((await close(review)).status).toBe(200);
  expect((await close(open[0])).code).toBe('REVIEW_ALREADY_CLOSED');
  await pay(rising, 1000);
  await server.clock.jump(6 * HOUR);
  expect(await reviews()).toEqual([]);
});
