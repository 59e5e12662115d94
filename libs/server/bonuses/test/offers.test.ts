import { MAX_LOYALTY_RATE_BPS } from '@pavilion/contract/bonus';
import { wholeUnits } from '@pavilion/money';
import {
  bet,
  type Client,
  registeredPlayer,
  settle,
  startTestServer,
  testBrand,
  type TestServer,
  verify,
} from '@pavilion/testing-server';
import {
  addOffer,
  approvedDeposit,
  claim,
  claimNew,
  DAY,
  offerWith,
  rollBack,
  stake,
  sweep,
  walletOf,
} from '@pavilion/testing-server/bonuses';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({
    brands: [
      testBrand('alpha'),
      testBrand('strict', { protectionProfile: 'strict' }),
      testBrand('sports', { features: ['auth', 'sports-exchange', 'wallet', 'bonus'], commissionBps: 100 }),
    ],
  });
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const promotions = async (brandId: string) => (await server.visitor(brandId).ok('get', '/promotions')).items;
const staffPost = async (path: string, body: object) => (await server.staff()).post(path, body);
const cancel = (player: Client, { id }) => player.ok('post', '/bonus/claims/cancel', { claimId: id });

test('each play-money brand starts, once, with offers that suit it', async () => {
  await server.restart();
  expect((await promotions('alpha')).map(({ code }) => code)).toEqual([
    'STARTER',
    'WELCOME',
    'RELOAD',
    'CASHBACK',
  ]);
  expect((await promotions('sports')).map(({ product }) => product)).toEqual(Array(4).fill('sports'));
  expect(Math.max(...(await promotions('strict')).map(({ rollover }) => rollover))).toBe(10);
  const unverified = await registeredPlayer(server, { brandId: 'strict' });
  expect((await claim(unverified, 'STARTER')).code).toBe('KYC_REQUIRED');
  const demo = await server.demoPlayer();
  expect((await claim(demo, 'STARTER')).code).toBe('DEMO_NOT_ALLOWED');
  await stake(server, demo, 1000);
  await sweep(server);
  expect((await walletOf(demo)).wicket).toBe(0);
});

test('a code is read as people type it, and guessing is limited', async () => {
  const player = await registeredPlayer(server);
  for (const typed of [' hello50 ', 'Hello-50', 'HELLO\u00a050', '\u200bｈｅｌｌｏ５０', '“HELLO50”.'])
    expect(await player.ok('get', `/bonus/offers/${encodeURIComponent(typed)}`)).toMatchObject({
      code: 'HELLO50',
      claimable: 50,
    });
  for (let tries = 0; tries < 20; tries++)
    expect((await claim(player, `NO${tries}`)).code).toBe('BONUS_CODE_UNKNOWN');
  expect((await claim(player, 'HELLO50')).code).toBe('RATE_LIMITED');
});

test('a deposit funds one bonus, by its percentage up to the cap', async () => {
  const player = await registeredPlayer(server, { funds: 0 });
  const onDeposit = { amount: null, percent: 50, cap: 4000, minDeposit: 1, claimsPerPlayer: null };
  const [anyDeposit, reload] = [
    await addOffer(server, onDeposit),
    await addOffer(server, { ...onDeposit, type: 'reload' }),
  ];
  expect((await claim(player, 'WELCOME')).code).toBe('BONUS_NEEDS_FIRST_DEPOSIT');
  expect(await approvedDeposit(server, player, 200_000)).toBeGreaterThan(1000);
  expect((await claim(player, reload.code)).code).toBe('BONUS_NEEDS_LATER_DEPOSIT');
  const welcome = (await claim(player, 'WELCOME')).data;
  expect(welcome).toMatchObject({ amount: 1000, rolloverAmount: 20_000 });
  await cancel(player, welcome);
  expect((await claim(player, 'WELCOME')).code).toBe('BONUS_ALREADY_CLAIMED');
  expect((await claim(player, anyDeposit.code)).code).toBe('BONUS_NEEDS_DEPOSIT');

  const credited = await approvedDeposit(server, player, 1000);
  const second = (await claim(player, reload.code)).data;
  expect(second.amount).toBeCloseTo(credited / 2, 1);
  await cancel(player, second);
  expect((await claim(player, reload.code)).code).toBe('BONUS_NEEDS_LATER_DEPOSIT');
  expect((await claim(player, anyDeposit.code)).code).toBe('BONUS_NEEDS_DEPOSIT');
});

test('dates and audiences decide who may claim', async () => {
  const player = await registeredPlayer(server);
  const at = (days: number) => new Date(server.clock.now() + days * DAY).toISOString();
  const refusal = async ({ code }) =>
    (await player.get(`/bonus/offers/${code}`).then((answer) => answer.data?.refusal ?? answer))?.code;
  const [dated, fresh] = [
    await addOffer(server, { startsAt: at(1), endsAt: at(2) }),
    await addOffer(server, { audience: 'new' }),
  ];
  const verified = await addOffer(server, { audience: 'verified' });
  expect(await refusal(await addOffer(server, { audience: 'depositors' }))).toBe('BONUS_FOR_DEPOSITORS');
  expect([await refusal(dated), await refusal(fresh), await refusal(verified)]).toEqual([
    'BONUS_CODE_UNKNOWN',
    undefined,
    'BONUS_FOR_VERIFIED',
  ]);
  await verify(server, player);
  await server.clock.jump(DAY);
  expect([await refusal(dated), await refusal(verified)]).toEqual([undefined, undefined]);
  await server.clock.jump(DAY);
  expect(await refusal(dated)).toBe('BONUS_CODE_UNKNOWN');
  await server.clock.jump(29 * DAY);
  const { token } = await server
    .visitor()
    .ok('post', '/login', { username: player.username, password: player.password });
  expect((await claim(server.visitor().as(token), fresh.code)).code).toBe('BONUS_FOR_NEW_PLAYERS');
});

test('cashback is on the net loss of the last period, and on the exchange on commission', async () => {
  const daily = {
    type: 'cashback',
    amount: null,
    percent: 10,
    cap: 500,
    period: 'day',
    rollover: 0,
    parts: 1,
    claimsPerPlayer: null,
  } as const;
  const [sports, twin] = [
    await addOffer(server, { ...daily, product: 'sports' }),
    await addOffer(server, { ...daily, product: 'sports' }),
  ];
  const casino = await addOffer(server, daily);
  const [winner, loser] = [await registeredPlayer(server), await registeredPlayer(server)];
  const [market] = (await server.createMatch()).markets;
  await bet(winner, market!, 0, 'back', 2, 1000);
  await bet(loser, market!, 0, 'lay', 2, 1000);
  await settle(await server.staff(), market!, 0);
  await stake(server, loser, 300, { result: wholeUnits(-300) });
  await stake(server, loser, 100, { result: wholeUnits(100) });
  expect((await claim(loser, casino.code)).code).toBe('BONUS_NO_CASHBACK');

  await server.clock.jump(DAY);
  expect((await claim(loser, sports.code)).code).toBe('BONUS_NO_CASHBACK');
  expect((await claim(loser, casino.code)).data).toMatchObject({ amount: 20, status: 'completed' });
  expect((await claim(winner, sports.code)).data).toMatchObject({ amount: 5, released: 5 });
  for (const { code } of [sports, twin]) expect((await claim(winner, code)).code).toBe('BONUS_NO_CASHBACK');
  expect((await walletOf(winner)).cash).toBe(10_955);
});

test('staff are told what is wrong with an offer', async () => {
  const cases = [
    ['strict', { rollover: 11 }, /10 at most/],
    ['sports', {}, /has no casino/],
    ['alpha', { percent: 10, cap: 5 }, /either an amount/],
    ['alpha', { type: 'reload' }, /smallest deposit/],
    ['alpha', { claimsPerPlayer: null }, /limit of claims/],
    ['alpha', { weights: { fancy: 10 } }, /weights for/],
    ['alpha', { amount: 1.005 }, /two decimals/],
    ['alpha', { code: 'STARTER' }, /already has/],
    ['alpha', { startsAt: '2031-01-02T00:00:00Z', endsAt: '2031-01-01T00:00:00Z' }, /ends before/],
  ] as const;
  for (const [brandId, differences, words] of cases)
    expect((await staffPost('/admin/offers', { ...offerWith(differences), brandId })).body.message).toMatch(
      words,
    );
});

test('an edit leaves claims as they were made, and staff see what the offer cost', async () => {
  const [player, late] = [await registeredPlayer(server), await registeredPlayer(server)];
  const { id, code, settings } = await addOffer(server);
  await claim(player, code);
  await staffPost(`/admin/offers/${id}`, { ...settings, rollover: 50 });
  expect((await late.post('/bonus/claims', { code, revision: 0 })).code).toBe('BONUS_TERMS_CHANGED');
  await stake(server, player, 50);
  await sweep(server);
  const staff = await server.staff();
  expect((await staff.ok('get', '/admin/offers?brandId=alpha&limit=1')).items).toMatchObject([
    {
      id,
      status: 'live',
      totals: { claims: 1, totalClaimed: 100, totalReleased: 25, totalLocked: 75, totalForfeited: 0 },
    },
  ]);
  expect((await staff.ok('get', `/admin/players/${player.id}/bonuses`)).items).toMatchObject([
    { rolloverAmount: 200 },
  ]);
});

test('points convert once, and a rollback after that is made up from later points', async () => {
  const player = await registeredPlayer(server, { funds: 0 });
  await claimNew(server, player, { product: 'sports' });
  const wager = await stake(server, player, 1002);
  await sweep(server);
  expect(await player.ok('get', '/loyalty')).toMatchObject({ points: 200.4, value: 2, rateBps: 20 });
  expect((await player.post('/loyalty/convert', { amount: 1.5 })).body).toMatchObject({
    code: 'LOYALTY_POINTS_CHANGED',
    params: { amount: 2 },
  });
  const answers = await Promise.all([player.post('/loyalty/convert'), player.post('/loyalty/convert')]);
  expect(answers.map(({ data, code }) => data?.amount ?? code).sort()).toEqual([2, 'LOYALTY_TOO_FEW_POINTS']);
  expect(await walletOf(player)).toMatchObject({ cash: 2, wicket: 0.4 });

  expect((await staffPost('/admin/loyalty', { brandId: 'alpha', rateBps: 10 })).data).toMatchObject({
    paid: 2,
  });
  await rollBack(server, wager);
  await sweep(server);
  expect(await walletOf(player)).toMatchObject({ cash: 2, wicket: 0 });
  await stake(server, player, 2500);
  await sweep(server);
  expect((await walletOf(player)).wicket).toBe(50);
});

test("the loyalty rate stays below every own game's edge, and below the commission that two traders pay", async () => {
  expect(
    (await staffPost('/admin/loyalty', { brandId: 'alpha', rateBps: MAX_LOYALTY_RATE_BPS + 1 })).status,
  ).toBe(400);
  const { data } = await staffPost('/admin/loyalty', { brandId: 'alpha', rateBps: MAX_LOYALTY_RATE_BPS });
  // Another brand in the same book charges 1%.
  expect(data).toMatchObject({ rateBps: 40, exchangeRateBps: 25 });
  const { items } = await server.visitor().ok('get', '/casino/games');
  expect(items.length).toBeGreaterThan(8);
  for (const { gameId } of items) {
    const { returnPercent } = await server.visitor().ok('get', `/casino/games/${gameId}`);
    expect(returnPercent + MAX_LOYALTY_RATE_BPS / 100).toBeLessThan(99.9);
  }

  const [winner, loser] = [
    await registeredPlayer(server, { brandId: 'sports' }),
    await registeredPlayer(server),
  ];
  const [market] = (await server.createMatch()).markets;
  await bet(winner, market!, 0, 'back', 2, 1000);
  await bet(loser, market!, 0, 'lay', 2, 1000);
  await settle(await server.staff(), market!, 0);
  await sweep(server);
  for (const player of [winner, loser]) await player.ok('post', '/loyalty/convert');
  expect((await walletOf(winner)).cash + (await walletOf(loser)).cash).toBe(20_000 - 10 + 2 + 2.5);
});

test('a real-money brand starts with no offers and gives no points', async () => {
  await server.restart({ brands: [testBrand('real', { moneyMode: 'real', currency: 'EUR' })] });
  expect(await server.visitor('real').ok('get', '/promotions')).toEqual({ items: [], loyaltyRateBps: 0 });
});
