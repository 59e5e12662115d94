import {
  bet,
  betOn,
  betsOf,
  moneyOf,
  settle,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({
    brands: [
      testBrand('alpha'),
      testBrand('seven', { commissionBps: 700 }),
      testBrand('free', { commissionBps: 0 }),
    ],
  });
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

async function table(runners = ['Home', 'Away'], brand = 'alpha') {
  const match = await server.createMatch(runners);
  const [ann, bob, staff] = [
    await server.demoPlayer(brand),
    await server.demoPlayer(brand),
    await server.staff(),
  ];
  const prices = async (runner = 0) =>
    (await ann.ok('get', `/bet/matches/${match.gameId}`)).markets[0].runners[runner];
  return { match, market: match.markets[0]!, ann, bob, staff, prices };
}

describe('matching', () => {
  test("trades at the resting orders' prices and rests the remainder", async () => {
    const { market, ann, bob, prices } = await table();
    await bet(bob, market, 0, 'lay', 12, 5);
    await bet(bob, market, 0, 'lay', 15, 10);
    await bet(bob, market, 0, 'lay', 11, 7);

    expect(await bet(ann, market, 0, 'back', 12, 20)).toMatchObject({
      status: 'partially_matched',
      matchedStake: 15,
      averageOdds: 14,
      unmatchedStake: 5,
    });
    expect(await prices()).toMatchObject({ back: [{ price: 11, size: 7 }], lay: [{ price: 12, size: 5 }] });
    expect(await moneyOf(ann)).toEqual({ cash: 10_000, exposure: 20, balance: 9980 });
    expect((await moneyOf(bob)).exposure).toBe(140 + 55 + 70);
  });

  test('shows the best three prices', async () => {
    const { market, bob, prices } = await table();
    for (const odds of [1.9, 2, 1.5, 1.95, 2]) await bet(bob, market, 0, 'lay', odds, 10);
    expect((await prices()).back).toEqual([
      { price: 2, size: 20 },
      { price: 1.95, size: 10 },
      { price: 1.9, size: 10 },
    ]);
  });

  test("cancels a player's own resting order rather than trade with it", async () => {
    const { market, ann } = await table();
    await bet(ann, market, 0, 'lay', 3, 10);
    expect(await bet(ann, market, 0, 'back', 3, 4)).toMatchObject({ status: 'unmatched', matchedStake: 0 });
    expect((await betsOf(ann)).map(({ status }) => status)).toEqual(['unmatched', 'cancelled']);
    expect((await moneyOf(ann)).exposure).toBe(4);
  });

  test('cancelling frees the unmatched part and keeps the matched', async () => {
    const { market, ann, bob, prices } = await table();
    const { betId } = await bet(ann, market, 0, 'back', 2, 100);
    await bet(bob, market, 0, 'lay', 2, 30);

    expect((await bob.post('/bet/cancel', { betId })).code).toBe('BET_NOT_FOUND');
    expect(await ann.ok('post', '/bet/cancel', { betId })).toMatchObject({
      status: 'matched',
      matchedStake: 30,
      unmatchedStake: 0,
    });
    expect((await ann.post('/bet/cancel', { betId })).code).toBe('NOTHING_TO_CANCEL');
    expect((await moneyOf(ann)).exposure).toBe(30);
    expect((await prices()).lay).toEqual([]);
  });

  test('accepts a hedge on an empty balance, and nothing that raises the hold', async () => {
    const { market, ann, bob } = await table();
    await bet(bob, market, 0, 'lay', 2, 10_000);
    await bet(ann, market, 0, 'back', 2, 10_000);

    expect((await ann.post('/bet/match/odds', betOn(market, 0, 'back', 2, 1))).body).toMatchObject({
      code: 'INSUFFICIENT_FUNDS',
      params: { needed: 1, balance: 0 },
    });
    await bet(ann, market, 0, 'lay', 2, 4000);
    await bet(bob, market, 0, 'back', 2, 4000);
    expect(await moneyOf(ann)).toEqual({ cash: 10_000, exposure: 6000, balance: 4000 });
  });
});

describe('in play', () => {
  async function inPlay() {
    const parts = await table();
    const start = () => parts.staff.ok('post', `/admin/matches/${parts.match.gameId}/start`);
    const setStatus = (status: string) =>
      parts.staff.ok('post', `/admin/markets/${parts.market.marketId}/status`, { status });
    return { ...parts, start, setStatus };
  }

  test('going in-play lapses what is unmatched', async () => {
    const { market, ann, bob, start } = await inPlay();
    await bet(ann, market, 0, 'back', 2, 100);
    await bet(bob, market, 0, 'lay', 2, 30);
    await bet(bob, market, 1, 'back', 5, 10);

    expect(await start()).toMatchObject({
      inPlay: true,
      markets: [{ betDelayMs: 5000, runners: [{ lay: [] }, { lay: [] }] }],
    });
    expect((await moneyOf(ann)).exposure).toBe(30);
    expect((await betsOf(bob)).map(({ status }) => status)).toEqual(['lapsed', 'matched']);
  });

  test('an order is held through the delay, cannot be cancelled in it, and then trades', async () => {
    const { market, ann, bob, start, prices } = await inPlay();
    await start();
    await bet(bob, market, 0, 'lay', 2.5, 50);
    await server.clock.advance(5000);

    const { betId, status } = await bet(ann, market, 0, 'back', 2, 20);
    expect(status).toBe('pending');
    expect((await moneyOf(ann)).exposure).toBe(20);
    await server.clock.advance(4999);
    expect((await ann.post('/bet/cancel', { betId })).code).toBe('BET_IN_DELAY');
    expect((await prices()).back).toEqual([{ price: 2.5, size: 50 }]);

    await server.clock.advance(1);
    expect(await betsOf(ann)).toMatchObject([{ status: 'matched', averageOdds: 2.5 }]);
    const [resting] = await betsOf(bob);
    expect((await bob.ok('post', '/bet/cancel', { betId: resting.betId })).unmatchedStake).toBe(0);
  });

  test('an order lapses if the market was suspended during its delay, even if it has reopened', async () => {
    const { market, ann, start, setStatus } = await inPlay();
    await start();
    await bet(ann, market, 0, 'back', 2, 20);
    await setStatus('suspended');
    expect((await ann.post('/bet/match/odds', betOn(market, 0, 'back', 2, 20))).code).toBe(
      'MARKET_SUSPENDED',
    );
    await setStatus('open');
    await server.clock.advance(5000);
    expect(await betsOf(ann)).toMatchObject([{ status: 'lapsed' }]);
    expect((await moneyOf(ann)).exposure).toBe(0);
  });

  test.each([
    [7000, 'unmatched'],
    [7001, 'lapsed'],
  ])('an order found %i ms after it was placed, by a restarted server, is %s', async (ms, status) => {
    const { market, ann, start } = await inPlay();
    await start();
    await bet(ann, market, 0, 'back', 2, 20);
    await server.restart({}, () => server.clock.jump(ms));
    expect(await betsOf(ann)).toMatchObject([{ status }]);
  });
});

describe('settlement', () => {
  const profitOf = async (player) => Math.round(((await moneyOf(player)).cash - 10_000) * 100) / 100;

  test.each([
    [0, 10.5],
    [50, 7],
  ])('at 7%%, back 50 at 4 with another losing %i pays %d commission', async (losing, commission) => {
    const { market, ann, bob, staff } = await table(['Home', 'Away', 'Draw'], 'seven');
    await bet(bob, market, 0, 'lay', 4, 50);
    await bet(ann, market, 0, 'back', 4, 50);
    if (losing) {
      await bet(bob, market, 1, 'lay', 3, losing);
      await bet(ann, market, 1, 'back', 3, losing);
    }
    expect(await settle(staff, market, 0)).toMatchObject({ status: 'closed' });

    expect(await profitOf(ann)).toBe(150 - losing - commission);
    expect(await profitOf(bob)).toBe(losing - 150);
    expect((await betsOf(ann)).at(-1)).toMatchObject({
      status: 'won',
      settlement: { profit: 150, market: { profit: 150 - losing, commission } },
    });
  });

  test.each([
    [2, 4, 10, 10],
    [2, 2.28, 2, 0.28],
    [4, 11, 50, 87.5],
  ])(
    'in a dead heat of %i, odds of %d on a stake of %d give the backer %d',
    async (winners, odds, stake, profit) => {
      const { market, ann, bob, staff } = await table(['A', 'B', 'C', 'D', 'E'], 'free');
      await bet(bob, market, 0, 'lay', odds, stake);
      await bet(ann, market, 0, 'back', odds, stake);
      await settle(staff, market, ...[0, 1, 2, 3].slice(0, winners));
      expect([await profitOf(ann), await profitOf(bob)]).toEqual([profit, -profit]);
      expect((await betsOf(ann))[0].settlement.deadHeat).toBe(true);
    },
  );

  test('void returns everything, and lapses what was unmatched', async () => {
    const { market, ann, bob, staff } = await table();
    await bet(bob, market, 0, 'lay', 3, 40);
    await bet(ann, market, 0, 'back', 3, 100);
    await bet(ann, market, 1, 'back', 3, 5);
    await settle(staff, market);
    expect(await moneyOf(ann)).toEqual({ cash: 10_000, balance: 10_000, exposure: 0 });
    expect((await betsOf(ann)).map(({ status }) => status)).toEqual(['lapsed', 'void']);
  });

  test('settling twice, even at once, pays once, and another result is refused', async () => {
    const { market, ann, bob, staff } = await table();
    await bet(bob, market, 0, 'lay', 3, 100);
    await bet(ann, market, 0, 'back', 3, 100);
    await Promise.all([settle(staff, market, 0), settle(staff, market, 0)]);
    await settle(staff, market, 0);

    expect((await staff.post(`/admin/markets/${market.marketId}/settle`, { void: true })).code).toBe(
      'MARKET_ALREADY_SETTLED',
    );
    expect((await ann.post('/bet/match/odds', betOn(market, 0, 'back', 2, 1))).code).toBe('MARKET_CLOSED');
    expect(await profitOf(ann)).toBe(190);
  });

  test("refuses winners that are none, repeated or another market's", async () => {
    const { market, staff, prices } = await table();
    const other = (await server.createMatch()).markets[0]!.runners[0]!.selectionId;
    const own = market.runners[0]!.selectionId;
    const path = `/admin/markets/${market.marketId}/settle`;
    for (const winners of [[], [own, own], [other], [own, other], 'Home'])
      expect((await staff.post(path, { winners })).code).toBe('INVALID_WINNERS');
    for (const body of [{}, { void: false }, { void: true, winners: [own] }])
      expect((await staff.post(path, body)).code).toBe('INVALID_REQUEST');
    await bet(await server.demoPlayer(), market, 0, 'lay', 2, 1);
    expect((await prices()).back).toHaveLength(1);
  });
});

test('pages through bets, newest first, and filters them', async () => {
  const { market, ann } = await table();
  const ids: number[] = [];
  for (let count = 0; count < 5; count++) ids.unshift((await bet(ann, market, 0, 'back', 2, 1)).betId);
  await ann.ok('post', '/bet/cancel', { betId: ids[1] });

  const first = await ann.ok('get', '/bets?limit=3');
  const second = await ann.ok('get', `/bets?limit=3&cursor=${first.nextCursor}`);
  expect([...first.items, ...second.items].map(({ betId }) => betId)).toEqual(ids);
  expect(second.nextCursor).toBeNull();
  expect(await betsOf(ann, '?state=open')).toHaveLength(4);
  expect(await betsOf(ann, '?state=settled')).toMatchObject([{ betId: ids[1], status: 'cancelled' }]);
  expect((await ann.get('/bets?limit=101')).body.message).toMatch(/limit/);
});
