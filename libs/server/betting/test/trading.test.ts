import { sql } from 'kysely';
import {
  bet,
  betFancy,
  betOn,
  betsOf,
  createFullMatch,
  eventually,
  moneyOf,
  quoteFancy,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

async function table(runners = ['Home', 'Away']) {
  const staff = await server.staff();
  const { gameId, odds: market, fancy } = await createFullMatch(staff, runners);
  const [ann, bob, cat] = [await server.demoPlayer(), await server.demoPlayer(), await server.demoPlayer()];
  return {
    ...{ gameId, market, fancy, staff, ann, bob, cat },
    prices: async (runner = 0) => (await ann.ok('get', `/bet/matches/${gameId}`)).markets[0].runners[runner],
    start: () => staff.ok('post', `/admin/matches/${gameId}/start`),
  };
}

const rows = async (query) => (await query.execute(server.database.db)).rows;

describe('cross-matching', () => {
  test.each(['back', 'lay'] as const)(
    '120 at 2 and 150 at 3 offer the third runner, to %s, for 40 at 6',
    async (side) => {
      const { market, ann, bob, cat, prices } = await table(['Home', 'Away', 'Draw']);
      await bet(ann, market, 0, side, 2, 120);
      await bet(bob, market, 1, side, 3, 150);
      expect((await prices(2))[side]).toEqual([{ price: 6, size: 40 }]);

      expect(await bet(cat, market, 2, side, 6, 50)).toMatchObject({
        matchedStake: 40,
        averageOdds: 6,
        unmatchedStake: 10,
      });
      expect([await betsOf(ann), await betsOf(bob)]).toMatchObject([
        [{ matchedStake: 120 }],
        [{ matchedStake: 80 }],
      ]);
    },
  );

  test('a house account takes what rounding leaves', async () => {
    const { market, staff, ann, bob } = await table();
    await bet(ann, market, 0, 'back', 4, 100);
    await bet(bob, market, 1, 'back', 1.33, 10);
    await settle(staff, market, 1);
    expect(await betsOf(ann)).toMatchObject([
      { matchedStake: 3.32, status: 'lost', lapseReason: 'market_closed' },
    ]);
    expect(await rows(sql`select amount from postings where destination = 'house:cross-matching'`)).toEqual([
      { amount: 2000n },
    ]);
  });

  test("a player's own orders are not legs, and stay", async () => {
    const { market, ann } = await table();
    await bet(ann, market, 0, 'back', 2, 10);
    await bet(ann, market, 1, 'back', 2, 10);
    expect(await betsOf(ann)).toMatchObject([{ status: 'unmatched' }, { status: 'unmatched' }]);
  });
});

describe('open orders', () => {
  test('only those marked keep survive going in-play', async () => {
    const { market, ann, start, prices } = await table();
    await ann.ok('post', '/bet/match/odds', { ...betOn(market, 0, 'back', 5, 10), keep: true });
    await ann.ok('post', '/bet/change', {
      betId: (await bet(ann, market, 0, 'back', 6, 20)).betId,
      keep: true,
    });
    await bet(ann, market, 0, 'back', 7, 40);
    await start();
    expect(await betsOf(ann)).toMatchObject([
      { status: 'lapsed', lapseReason: 'in_play' },
      { keep: true },
      { keep: true },
    ]);
    expect((await prices()).lay).toEqual([
      { price: 5, size: 10 },
      { price: 6, size: 20 },
    ]);
  });

  test('a lower stake keeps its turn, and a new price is a new bet at the back', async () => {
    const { market, ann, bob, cat } = await table();
    const first = await bet(ann, market, 0, 'lay', 2, 50);
    const second = await bet(ann, market, 0, 'lay', 1.9, 50);
    await bet(bob, market, 0, 'lay', 2, 50);
    expect(await ann.ok('post', '/bet/change', { betId: first.betId, stake: 20 })).toMatchObject({
      betId: first.betId,
      unmatchedStake: 20,
    });
    expect((await ann.ok('post', '/bet/change', { betId: second.betId, odds: 2 })).betId).toBeGreaterThan(
      second.betId,
    );

    await bet(cat, market, 0, 'back', 2, 30);
    expect(await betsOf(ann)).toMatchObject([
      { status: 'unmatched', odds: 2 },
      { status: 'cancelled' },
      { status: 'matched', stake: 20 },
    ]);
    expect(await betsOf(bob)).toMatchObject([{ matchedStake: 10 }]);
  });

  test('a change that is refused leaves the order as it was', async () => {
    const { market, ann, bob } = await table();
    const { betId } = await bet(ann, market, 0, 'lay', 2, 6000);
    const codeOf = async (player, change) => (await player.post('/bet/change', { betId, ...change })).code;
    expect([
      await codeOf(ann, { odds: 3 }),
      await codeOf(ann, { odds: 2.01 }),
      await codeOf(ann, {}),
      await codeOf(bob, { odds: 1.5 }),
    ]).toEqual(['INSUFFICIENT_FUNDS', 'INVALID_ODDS', 'NOTHING_TO_CHANGE', 'BET_NOT_FOUND']);
    expect(await betsOf(ann)).toMatchObject([{ unmatchedStake: 6000 }]);
    expect(await codeOf(ann, { odds: 2.5 })).toBeUndefined();
  });

  test('cancel all takes a runner, a match or everything, and only an exclusion ends a bet in its delay', async () => {
    const [{ gameId, market, ann }, other] = [await table(), await table()];
    for (const each of [market, other.market])
      for (const runner of [0, 1]) await bet(ann, each, runner, 'back', 9, 10);
    const cancelled = async (body) => (await ann.ok('post', '/bet/cancel/all', body)).cancelled;
    expect([
      await cancelled({ selectionId: market.runners[1]!.selectionId }),
      await cancelled({ gameId }),
      await cancelled({}),
    ]).toEqual([1, 1, 2]);

    await other.start();
    await bet(ann, other.market, 0, 'back', 9, 10);
    await bet(ann, market, 0, 'back', 9, 10);
    expect([
      await cancelled({ gameId: other.gameId }),
      await server.services.betting.cancelUnmatched(ann.id),
    ]).toEqual([0, 2]);
    expect((await moneyOf(ann)).exposure).toBe(0);
  });
});

describe('cash out', () => {
  async function backed() {
    const parts = await table();
    const { market, ann, bob, cat } = parts;
    await bet(bob, market, 0, 'lay', 4.7, 100);
    await bet(ann, market, 0, 'back', 4.7, 100);
    return {
      ...parts,
      offer: (odds: number, stake: number) =>
        cat.ok('post', '/bet/match/odds', { ...betOn(market, 0, 'back', odds, stake), keep: true }),
      cashOut: (body: object, headers?) =>
        ann.post('/bet/cashout', { marketId: market.marketId, ...body }, headers),
    };
  }

  test('back 100 at 4.7 is laid for 114.63 at 4.1, once, on an empty balance', async () => {
    const { market, staff, ann, offer, cashOut } = await backed();
    await bet(ann, market, 0, 'lay', 1.5, 10);
    await server.credit(ann.id, -9900);
    await offer(4.1, 500);
    const answers = await Promise.all(
      [1, 2].map(() => cashOut({ profit: 14.63 }, { 'idempotency-key': 'once' })),
    );
    expect(answers.map(({ data }) => data)).toMatchObject([
      { status: 'done', profit: 14.63 },
      answers[0]!.data,
    ]);
    expect(await betsOf(ann)).toMatchObject([
      { type: 'lay', matchedStake: 114.63, odds: 4.1, isCashOut: true },
      { status: 'cancelled' },
      {},
    ]);
    expect((await cashOut({ profit: 14.63 })).code).toBe('NOTHING_TO_CASH_OUT');

    await settle(staff, market, 0);
    expect((await betsOf(ann))[0].settlement.market.profit).toBe(14.65);
  });

  test('is all or nothing, and only down to its floor', async () => {
    const { ann, offer, cashOut } = await backed();
    await offer(4.1, 100);
    expect((await cashOut({ profit: 14.63 })).code).toBe('CASH_OUT_UNAVAILABLE');
    await offer(8, 100);
    expect((await cashOut({ profit: 14.63 })).body).toMatchObject({
      code: 'CASH_OUT_CHANGED',
      params: { profit: 7.5 },
    });
    expect(await betsOf(ann)).toHaveLength(1);
    await offer(4.5, 100);
    expect((await cashOut({ profit: 14.63, minProfit: 13 })).data).toMatchObject({
      status: 'done',
      profit: 13.33,
    });
  });

  test('a part hedges that share of the position', async () => {
    const { ann, offer, cashOut } = await backed();
    await offer(4.7, 100);
    expect((await cashOut({ percent: 40, profit: -60 })).data.profit).toBe(-60);
    expect((await moneyOf(ann)).exposure).toBe(60);
  });

  test('in-play it waits the delay, and fails if the market was suspended meanwhile', async () => {
    const { market, staff, ann, offer, cashOut, start } = await backed();
    await offer(4.1, 500);
    await start();
    const socket = await ann.socket();
    const first = (await cashOut({ profit: 14.63 })).data;
    expect([first.status, (await cashOut({ profit: 14.63 })).code]).toEqual(['pending', 'CASH_OUT_IN_DELAY']);
    for (const status of ['suspended', 'open'])
      await staff.ok('post', `/admin/markets/${market.marketId}/status`, { status });
    await server.clock.advance(5000);
    expect(await ann.ok('get', `/bet/cashout/${first.cashOutId}`)).toMatchObject({
      status: 'failed',
      failure: { code: 'MARKET_SUSPENDED' },
    });

    await cashOut({ profit: 14.63 });
    await server.clock.advance(4999);
    expect((await moneyOf(ann)).exposure).toBe(100);
    await server.clock.advance(1);
    expect((await moneyOf(ann)).exposure).toBe(0);
    await eventually(() =>
      expect(socket.heard('cash_out_ended')).toMatchObject([
        { status: 'failed' },
        { status: 'done', profit: 14.63 },
      ]),
    );
    socket.close();
  });

  test('one in its delay outlives a restart', async () => {
    const { ann, offer, cashOut, start } = await backed();
    await offer(4.1, 500);
    await start();
    await cashOut({ profit: 14.63 });
    await server.restart();
    await server.clock.advance(6000);
    expect((await moneyOf(ann)).exposure).toBe(0);
  });
});

describe('resettlement', () => {
  test('reverses, posts anew, and leaves a debt that blocks stakes until it is covered', async () => {
    const [{ market, staff, ann, bob }, next] = [await table(), await table()];
    const resettle = (body) =>
      staff.post(`/admin/markets/${market.marketId}/resettle`, { reason: 'Wrong winner', ...body });
    const away = { winners: [market.runners[1]!.selectionId] };
    await bet(bob, market, 0, 'lay', 3, 100);
    await bet(ann, market, 0, 'back', 3, 100);
    expect((await resettle(away)).code).toBe('MARKET_NOT_SETTLED');
    await settle(staff, market, 0);
    await server.credit(ann.id, -10_190);

    await Promise.all([resettle(away), resettle(away)]);
    expect([(await moneyOf(ann)).cash, (await moneyOf(bob)).cash]).toEqual([-290, 10_095]);
    expect(await betsOf(ann)).toMatchObject([
      { status: 'lost', settlement: { resettled: true, market: { net: -100 } } },
    ]);
    expect((await ann.post('/bet/match/odds', betOn(next.market, 0, 'back', 2, 1))).body).toMatchObject({
      code: 'BALANCE_IN_DEBT',
      params: { debt: 290 },
    });
    await server.credit(ann.id, 291);
    await bet(ann, next.market, 0, 'back', 2, 1);

    await resettle({ void: true });
    expect((await moneyOf(bob)).cash).toBe(10_000);
    const wagers =
      await rows(sql`select revision, is_reversal, result / 100000 as result, qualifying / 100000 as qualifying, odds_hundredths, game
      from settled_wagers where player_id = ${bob.id} order by id`);
    expect(wagers.map(Object.values)).toEqual([
      [0, false, -200n, 200n, 150n, 'cricket'],
      [0, true, 200n, -200n, 150n, 'cricket'],
      [1, false, 100n, 100n, 150n, 'cricket'],
      [1, true, -100n, -100n, 150n, 'cricket'],
      [2, false, 0n, 0n, 150n, 'cricket'],
    ]);
  });
});

describe('limits', () => {
  test("a match's own stakes and liability bind across its markets", async () => {
    const { gameId, market, fancy, staff, ann } = await table();
    const setLimits = (body) => staff.post(`/admin/matches/${gameId}/limits`, body);
    expect((await setLimits({ stakes: { fancy: { min: 9, max: 5 } } })).code).toBe('INVALID_LIMITS');
    await setLimits({ stakes: { fancy: { min: 10, max: 200 } }, maxLiability: 300 });
    expect(await server.visitor().ok('get', `/sports/match/settings?gameId=${gameId}`)).toMatchObject({
      stakes: { match_odds: { min: 1, max: 4_000_000 }, fancy: { min: 10, max: 200 } },
      maxLiability: 300,
    });

    await quoteFancy(staff, fancy, [50, 100], [50, 100]);
    await bet(ann, market, 0, 'back', 2, 150);
    const codes = [];
    for (const [side, stake] of [
      ['yes', 9.99],
      ['yes', 200.01],
      ['yes', 150.01],
      ['yes', 150],
      ['no', 200],
    ] as const) {
      codes.push((await betFancy(ann, fancy, side, 50, 100, stake)).code);
    }
    expect(codes).toEqual([
      'STAKE_TOO_LOW',
      'STAKE_TOO_HIGH',
      'LIABILITY_LIMIT_REACHED',
      undefined,
      undefined,
    ]);
  });
});

describe('what the screens read', () => {
  test('depth has every price and what traded, and history follows the price', async () => {
    const { market, ann, bob } = await table(['Home', 'Away', 'Draw']);
    for (const odds of [2, 2.1, 2.2, 2.3, 2.4]) await bet(bob, market, 0, 'lay', odds, 10);
    await server.clock.advance(5000);
    await bet(ann, market, 0, 'back', 2.3, 15);
    await server.clock.advance(1000);
    await bet(ann, market, 0, 'back', 2.5, 15);

    const [home] = (await ann.ok('get', `/bet/markets/${market.marketId}/depth`)).runners;
    expect(home).toMatchObject({
      back: [{ price: 2.3, size: 5 }, { price: 2.2 }, { price: 2.1 }, { price: 2 }],
      traded: [
        { price: 2.3, size: 5 },
        { price: 2.4, size: 10 },
      ],
      lastPrice: 2.3,
    });
    const { points } = await ann.ok('get', `/bet/markets/${market.marketId}/history`);
    expect(points.map(({ prices, totalMatched }) => [prices[0], totalMatched])).toEqual([
      [2, 0],
      [2.3, 15],
      [2.4, 15],
    ]);
  });

  test('bets and profit are filtered by kind, sport and date', async () => {
    const { market, fancy, staff, ann, bob } = await table();
    await quoteFancy(staff, fancy, [50, 100], [50, 100]);
    await betFancy(ann, fancy, 'yes', 50, 100, 30);
    await staff.ok('post', `/admin/markets/${fancy.marketId}/settle`, { runs: 49 });
    await server.clock.advance(1000);
    const from = server.clock.date().toISOString();
    await bet(bob, market, 0, 'lay', 2, 100);
    await bet(ann, market, 0, 'back', 2, 100);
    await settle(staff, market, 0);

    const kinds = async (query: string) => (await betsOf(ann, query)).map(({ kind }) => kind).join();
    const queries = [
      '',
      '?kind=fancy',
      '?sportId=1',
      `?from=${from}`,
      `?to=${from}`,
      `?marketId=${fancy.marketId}`,
    ];
    expect(await Promise.all(queries.map(kinds))).toEqual([
      'match_odds,fancy',
      'fancy',
      '',
      'match_odds',
      'fancy',
      'fancy',
    ]);
    expect((await ann.ok('get', `/bets?from=${from}&limit=1`)).nextCursor).toBeNull();
    expect(await ann.ok('get', '/bet/profit')).toMatchObject({
      points: [
        { net: -30, cumulative: -30 },
        { net: 95, cumulative: 65 },
      ],
      total: { markets: 2, staked: 130, profit: 70, commission: 5, net: 65 },
    });
    expect((await ann.ok('get', `/bet/profit?from=${from}`)).total.net).toBe(95);
  });

  test('matches are found by words, whatever their case and accents, and a summary has one market', async () => {
    const { gameId, staff } = await table(['Atlético', 'Köln']);
    expect(await server.visitor().ok('get', '/bet/matches?view=summary&search=koln+ATLETICO')).toMatchObject([
      { gameId, markets: [{ kind: 'match_odds' }], marketCounts: { match_odds: 1, bookmaker: 1, fancy: 1 } },
    ]);
    expect(await server.visitor().ok('get', '/bet/competitions')).toMatchObject([{ sportId: 4, name: null }]);
    expect(
      (await staff.ok('get', `/admin/matches?search=${encodeURIComponent('köln')}`)).items,
    ).toMatchObject([{ gameId, undecided: 3 }]);
  });
});

test("staff page through matches by state and by words, and see the house's side of one", async () => {
  const [first, second, third] = [
    await table(['Quince', 'Rowan']),
    await table(['Quince', 'Sloe']),
    await table(['Quince', 'Teak']),
  ];
  const { staff, ann, fancy } = first;
  await quoteFancy(staff, fancy, [50, 100], [50, 100]);
  await betFancy(ann, fancy, 'yes', 50, 100, 30);
  await second.start();
  await staff.ok('post', `/admin/matches/${third.gameId}/status`, { status: 'suspended' });

  const list = (query: string) => staff.ok('get', `/admin/matches?search=quince${query}`);
  const ids = async (query: string) => (await list(query)).items.map(({ gameId }) => gameId);
  const { items, nextCursor } = await list('&limit=2');
  expect(items).toMatchObject([
    { gameId: third.gameId, undecided: 3, suspendedByStaff: 3, waiting: 0 },
    { gameId: second.gameId, undecided: 3, suspendedByStaff: 0, phase: 'in_play' },
  ]);
  expect(await list(`&limit=2&cursor=${nextCursor}`)).toMatchObject({
    items: [{ gameId: first.gameId }],
    nextCursor: null,
  });
  expect(
    await Promise.all(
      ['+ROWAN', '&state=in_play', '&state=finished', '&state=waiting', '&sportId=1'].map(ids),
    ),
  ).toEqual([[first.gameId], [second.gameId], [], [], []]);

  expect((await staff.ok('get', `/admin/matches/${third.gameId}`)).suspendedByStaff).toBe(true);
  expect((await staff.ok('get', '/admin/markets/liability')).markets).toContainEqual(
    expect.objectContaining({
      marketId: fancy.marketId,
      players: 1,
      matched: 30,
      liability: 30,
      result: null,
    }),
  );
  expect(await staff.ok('get', '/admin/markets/waiting/count')).toEqual({ count: 0 });
});
