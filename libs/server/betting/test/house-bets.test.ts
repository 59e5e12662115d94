import type { MarketListing, MatchUpdate } from '@pavilion/ports';
import { LeaseLostError } from '@pavilion/scheduling';
import { sql } from 'kysely';
import {
  bet,
  betFancy,
  betRate,
  betsOf,
  createFullMatch,
  eventually,
  moneyOf,
  quoteFancy,
  quoteRates,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';

const CAP = 3000;

let server: TestServer;
beforeAll(async () => void (server = await startTestServer({ env: { HOUSE_LIABILITY_CAP: String(CAP) } })));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

async function table() {
  const staff = await server.staff();
  return { staff, ann: await server.demoPlayer(), ...(await createFullMatch(staff)) };
}

describe('fancy', () => {
  test.each([
    [
      [
        ['yes', 64, 90, 1000],
        ['no', 64, 110, 1000],
      ],
      200,
      64,
      -200,
    ],
    [
      [
        ['yes', 45, 100, 100],
        ['no', 50, 100, 100],
      ],
      0,
      45,
      200,
    ],
    [
      [
        ['yes', 50, 100, 100],
        ['no', 45, 100, 100],
      ],
      200,
      50,
      0,
    ],
    [
      [
        ['no', 50, 100, 100],
        ['no', 40, 100, 100],
      ],
      200,
      39,
      200,
    ],
  ] as const)('%j holds %d, and %d runs pay %d with no commission', async (bets, hold, runs, profit) => {
    const { staff, ann, fancy } = await table();
    for (const [side, line, rate, stake] of bets) {
      await quoteFancy(staff, fancy, [line, rate], [line, rate]);
      expect((await betFancy(ann, fancy, side, line, rate, stake)).data).toMatchObject({
        status: 'matched',
        line,
        rate,
      });
    }
    expect((await moneyOf(ann)).exposure).toBe(hold);
    expect(await ann.ok('get', '/bet/positions')).toMatchObject([{ kind: 'fancy', hold }]);
    expect(await staff.ok('post', `/admin/markets/${fancy.marketId}/settle`, { runs })).toMatchObject({
      status: 'closed',
      result: { runs },
    });
    expect(await moneyOf(ann)).toMatchObject({ cash: 10_000 + profit, exposure: 0 });
    const { rows } =
      await sql`select product, qualifying from settled_wagers where player_id = ${ann.id}`.execute(
        server.database.db,
      );
    expect(rows).toEqual([{ product: 'fancy', qualifying: BigInt(hold) * 100_000n }]);
  });

  test('a worse quote refuses the bet with the new one, and a better one is given', async () => {
    const { staff, ann, fancy } = await table();
    expect((await betFancy(ann, fancy, 'yes', 50, 100, 10)).code).toBe('NO_QUOTE');
    await quoteFancy(staff, fancy, [51, 100], [52, 95]);
    expect((await betFancy(ann, fancy, 'yes', 50, 100, 10)).body).toMatchObject({
      code: 'LINE_CHANGED',
      params: { line: 52, rate: 95 },
    });
    expect((await betFancy(ann, fancy, 'no', 49, 100, 10)).data).toMatchObject({ line: 51 });
  });

  test('in-play it waits 2 s, and lapses if the quote got worse meanwhile', async () => {
    const { gameId, staff, ann, fancy } = await table();
    await staff.ok('post', `/admin/matches/${gameId}/start`);
    await quoteFancy(staff, fancy, [49, 100], [50, 100]);
    expect((await betFancy(ann, fancy, 'yes', 50, 100, 10)).data.status).toBe('pending');
    await betFancy(ann, fancy, 'no', 49, 100, 25);
    await quoteFancy(staff, fancy, [52, 100], [53, 100]);
    await server.clock.advance(1999);
    expect((await moneyOf(ann)).exposure).toBe(35);
    await server.clock.advance(1);
    expect(await betsOf(ann)).toMatchObject([
      { status: 'matched', line: 52, selectionRole: 'no', odds: 2 },
      { status: 'lapsed', lapseReason: 'quote_changed' },
    ]);
    expect((await moneyOf(ann)).exposure).toBe(25);
  });
});

describe('bookmaker', () => {
  test('backs and lays at the rate, nets them in the hold, and charges no commission', async () => {
    const { staff, ann, bookmaker } = await table();
    expect((await quoteRates(staff, bookmaker, [80, 85.5], [117, 125])).data.runners[0]).toMatchObject({
      back: [{ price: 80, size: 3750 }],
      lay: [{ price: 85.5, size: CAP }],
    });
    expect((await betRate(ann, bookmaker, 0, 'back', 81, 100)).body).toMatchObject({
      code: 'RATE_CHANGED',
      params: { rate: 80 },
    });
    await betRate(ann, bookmaker, 0, 'back', 80, 1000);
    await betRate(ann, bookmaker, 0, 'lay', 85.5, 200);
    expect((await moneyOf(ann)).exposure).toBe(800);
    await settle(staff, bookmaker, 0);
    expect((await moneyOf(ann)).cash).toBe(10_629);
    expect(await betsOf(ann)).toMatchObject([
      { status: 'lost', settlement: { profit: -171 } },
      { status: 'won', rate: 80, odds: 1.8 },
    ]);
  });

  test('a cash out hedges at the quoted rate, in part or whole, and only what it locks counts as risked', async () => {
    const { staff, ann, bookmaker } = await table();
    const { marketId } = bookmaker;
    const quoteOf = (percent) => ann.ok('get', `/bet/markets/${marketId}/cashout?percent=${percent}`);
    const isCashedOut = async () => (await ann.ok('get', '/bet/positions'))[0].isCashedOut;
    await quoteRates(staff, bookmaker, [80, 85], [117, 125]);
    await betRate(ann, bookmaker, 0, 'back', 80, 100);
    await ann.ok('post', '/limits', { kind: 'stake', period: 'day', amount: 100 });
    await quoteRates(staff, bookmaker, [95, 100], [100, 105]);

    // 180 ÷ 2 is laid in all, which locks a loss of 10.
    expect(await quoteOf(100)).toMatchObject({ profit: -10, staked: 90 });
    expect((await ann.post('/bet/cashout', { marketId, profit: -9.99 })).body).toMatchObject({
      code: 'CASH_OUT_CHANGED',
      params: { profit: -10 },
    });
    await ann.ok('post', '/bet/cashout', { marketId, percent: 50, profit: -55 });
    expect([(await moneyOf(ann)).exposure, await isCashedOut()]).toEqual([55, undefined]);
    expect(await ann.ok('post', '/bet/cashout', { marketId, profit: -10 })).toMatchObject({ status: 'done' });
    expect([(await moneyOf(ann)).exposure, await isCashedOut()]).toEqual([10, true]);
    expect((await ann.post('/bet/cashout', { marketId, profit: -10 })).code).toBe('NOTHING_TO_CASH_OUT');
    const hedge = { type: 'lay', rate: 100, stake: 45, isCashOut: true };
    expect(await betsOf(ann)).toMatchObject([hedge, hedge, { type: 'back' }]);

    await settle(staff, bookmaker, 0);
    expect((await moneyOf(ann)).cash).toBe(9990);
    const { rows } = await sql`select qualifying from settled_wagers where player_id = ${ann.id}`.execute(
      server.database.db,
    );
    expect(rows).toEqual([{ qualifying: 1_000_000n }]);
  });

  test('a cash out backs the other runner where there is no lay, and a later bet reopens it', async () => {
    const { staff, ann, bookmaker } = await table();
    await quoteRates(staff, bookmaker, [80, null], [100, null]);
    await betRate(ann, bookmaker, 0, 'back', 80, 100);
    await ann.ok('post', '/bet/cashout', { marketId: bookmaker.marketId, profit: -10 });
    expect((await betsOf(ann))[0]).toMatchObject({ type: 'back', selectionName: 'Away', stake: 90 });
    await betRate(ann, bookmaker, 0, 'back', 80, 1);
    expect((await ann.ok('get', '/bet/positions'))[0].isCashedOut).toBeUndefined();
  });

  test('a cash out waits in-play, never gives less than was accepted, and keeps the house within its cap', async () => {
    const { gameId, staff, ann, bookmaker } = await table();
    const { marketId } = bookmaker;
    await quoteRates(staff, bookmaker, [100, 100], [100, 100]);
    await betRate(ann, bookmaker, 0, 'back', 100, 100);
    await betRate(await server.demoPlayer(), bookmaker, 1, 'back', 100, 100);
    await staff.ok('post', `/admin/matches/${gameId}/limits`, { houseLiabilityCap: 50 });
    expect((await ann.post('/bet/cashout', { marketId, profit: 0 })).code).toBe('CASH_OUT_UNAVAILABLE');

    await staff.ok('post', `/admin/matches/${gameId}/start`);
    async function halfAt(rate) {
      await quoteRates(staff, bookmaker, [100, 100], [100, 100]);
      const { cashOutId, status } = await ann.ok('post', '/bet/cashout', {
        marketId,
        percent: 50,
        profit: -50,
      });
      expect(status).toBe('pending');
      await quoteRates(staff, bookmaker, [rate, rate], [50, null]);
      await server.clock.advance(5000);
      return ann.ok('get', `/bet/cashout/${cashOutId}`);
    }
    expect(await halfAt(150)).toMatchObject({ status: 'failed', failure: { code: 'CASH_OUT_CHANGED' } });
    expect(await betsOf(ann)).toHaveLength(1);
    expect(await halfAt(100)).toMatchObject({ status: 'done', profit: -50 });
  });

  test('the house takes no more than its cap, and staff see what it stands to lose', async () => {
    const { gameId, staff, ann, bookmaker, fancy } = await table();
    await quoteRates(staff, bookmaker, [200, 210], [47, 50]);
    await betRate(ann, bookmaker, 0, 'back', 200, 1000);
    expect((await betRate(ann, bookmaker, 0, 'back', 200, 500.01)).body).toMatchObject({
      code: 'HOUSE_LIMIT_REACHED',
      params: { max: 500 },
    });
    expect((await staff.ok('get', '/admin/markets/liability')).markets[0]).toMatchObject({
      marketId: bookmaker.marketId,
      liability: 2000,
      outcomes: [
        { name: 'Home', profit: -2000 },
        { name: 'Away', profit: 1000 },
      ],
    });

    await staff.ok('post', `/admin/matches/${gameId}/limits`, { houseLiabilityCap: 100 });
    await quoteFancy(staff, fancy, [50, 100], [50, 100]);
    const codes = [];
    for (const [side, stake] of [
      ['yes', 100],
      ['yes', 1],
      ['no', 200],
      ['no', 1],
    ] as const)
      codes.push((await betFancy(ann, fancy, side, 50, 100, stake)).code);
    expect(codes).toEqual([undefined, 'HOUSE_LIMIT_REACHED', undefined, 'HOUSE_LIMIT_REACHED']);
  });
});

test('bad quotes, bets and results are refused by name', async () => {
  const { staff, ann, odds, bookmaker, fancy } = await table();
  const settleWith = ({ marketId }, body) => staff.post(`/admin/markets/${marketId}/settle`, body);
  const refusals = [
    ['QUOTE_ARBITRAGE', quoteFancy(staff, fancy, [50, 100], [45, 100])],
    ['QUOTE_ARBITRAGE', quoteRates(staff, bookmaker, [110, 115], [110, 115])],
    ['INVALID_QUOTE', quoteRates(staff, odds, [90, 110], [90, 110])],
    ['INVALID_QUOTE', quoteFancy(staff, bookmaker, [50, 100], [50, 100])],
    ['INVALID_QUOTE', quoteRates(staff, { ...bookmaker, runners: odds.runners }, [90, 110])],
    ['INVALID_LINE', quoteFancy(staff, fancy, [49.5, 100], [50, 100])],
    ['INVALID_RATE', betRate(ann, bookmaker, 0, 'back', 0, 10)],
    ['INVALID_LINE', betFancy(ann, fancy, 'yes', -1, 100, 10)],
    ['INVALID_STAKE', betFancy(ann, fancy, 'yes', 50, 100, 1.001)],
    ['WRONG_MARKET_KIND', betRate(ann, odds, 0, 'back', 100, 10)],
    ['WRONG_MARKET_KIND', betFancy(ann, bookmaker, 'yes', 50, 100, 10)],
    ['INVALID_RESULT', settleWith(odds, { runs: 50 })],
    ['INVALID_RESULT', settleWith(fancy, { winners: [1] })],
    ['INVALID_REQUEST', settleWith(fancy, { runs: 50, void: true })],
  ] as const;
  expect((await Promise.all(refusals.map(([, answer]) => answer))).map(({ code }) => code)).toEqual(
    refusals.map(([code]) => code),
  );
});

describe('a feed', () => {
  let listed = 0;
  const session = (key: string): MarketListing => ({
    key,
    kind: 'fancy',
    name: key,
    type: 'session_runs',
    params: { overs: 6 },
    runners: [],
    betDelayMs: 2000,
  });
  const quote = (line: number) => ({ no: { line, rate: 100 }, yes: { line: line + 1, rate: 100 } });

  async function fedMatch(runners = ['A', 'B']) {
    const { board } = server.services.betting;
    const key = `match ${listed++}`;
    const lease = (await server.pavilion.platform.leases.acquire(key, 1000))!;
    const gameId = await board.list(lease, {
      ...{
        key,
        sportId: 4,
        name: 'A v B',
        competition: null,
        startsAt: server.clock.date(),
        source: 'simulated',
        credit: null,
      },
      markets: [{ key: 'odds', kind: 'match_odds', name: 'Match Odds', runners, betDelayMs: 5000 }],
    });
    const markets = async () => (await server.visitor().ok('get', `/bet/matches/${gameId}`)).markets;
    const update = (given: MatchUpdate) => board.update(lease, gameId, given).then(markets);
    const open = async (probabilities: number[]) =>
      (await update({ markets: [{ key: 'odds', status: 'open', probabilities }] }))[0];
    return {
      ...{ board, key, lease, gameId, markets, update, ann: await server.demoPlayer() },
      openOdds: () => open(runners.map(() => 1 / runners.length)),
      price: (chance: number) => open([chance, 1 - chance]),
      finish: (winner: number) => board.finish(lease, gameId, [{ key: 'odds', winners: [winner] }]),
    };
  }

  test('opens a fancy market in a running match, stops it for each ball and settles it, and lists hear none of that', async () => {
    const { gameId, update, ann } = await fedMatch();
    const [full, summary] = [await ann.socket('/prices'), await ann.socket('/prices')];
    await full.emitWithAck('subscribe', { gameIds: [gameId] });
    await summary.emitWithAck('subscribe', { gameIds: [gameId], view: 'summary' });
    const open = {
      inPlay: true as const,
      newMarkets: [session('six')],
      markets: [{ key: 'six', status: 'open' as const, quote: quote(44) }],
    };
    const [, fancy] = await update(open);
    expect(fancy).toMatchObject({
      status: 'open',
      type: 'session_runs',
      betDelayMs: 2000,
      quote: quote(44),
      runners: [],
    });

    await betFancy(ann, fancy, 'yes', 45, 100, 10);
    expect((await update({ markets: [{ key: 'six', status: 'ball_running' }] }))[1]).toMatchObject({
      status: 'suspended',
      suspendedFor: 'ball_running',
    });
    expect((await betFancy(ann, fancy, 'yes', 45, 100, 10)).code).toBe('BALL_RUNNING');
    expect(await update(open)).toHaveLength(2);
    await betFancy(ann, fancy, 'yes', 45, 100, 20);
    await server.clock.advance(2000);
    await update({ results: [{ key: 'six', runs: 45 }] });
    expect(await betsOf(ann)).toMatchObject([
      { status: 'won', marketParams: { overs: 6 } },
      { status: 'lapsed', lapseReason: 'suspended' },
    ]);
    expect((await moneyOf(ann)).cash).toBe(10_020);

    await eventually(() =>
      expect(full.heard('market_delta').at(-1)).toMatchObject({
        marketId: fancy.marketId,
        result: { runs: 45 },
      }),
    );
    expect(full.heard('markets_added')).toMatchObject([
      { gameId, markets: [{ marketId: fancy.marketId, seq: 0 }] },
    ]);
    await summary.emitWithAck('unsubscribe', { gameIds: [] });
    expect([
      ...summary.heard('markets_added'),
      ...summary.heard('market_delta').filter(({ marketId }) => marketId === fancy.marketId),
    ]).toEqual([]);
    for (const socket of [full, summary]) socket.close();

    await server.clock.advance(61_000);
    expect(
      (await ann.ok('get', '/bet/matches')).find((match) => match.gameId === gameId).markets,
    ).toHaveLength(1);
  });

  test('cannot open even a new market in a match that staff have suspended', async () => {
    const { gameId, markets, update } = await fedMatch();
    const setStatus = async (status: string) =>
      (await server.staff()).ok('post', `/admin/matches/${gameId}/status`, { status });
    await setStatus('suspended');
    const [, fancy] = await update({
      newMarkets: [session('six')],
      markets: [{ key: 'six', status: 'open', quote: quote(44) }],
    });
    await setStatus('open');
    expect([fancy.status, (await markets())[1].status]).toEqual(['suspended', 'open']);
  });

  test('cannot open a market on a quote that can be arbitraged', async () => {
    const { update } = await fedMatch();
    const crossed = { no: { line: 50, rate: 100 }, yes: { line: 45, rate: 100 } };
    const generous = { back: [{ price: 2.1, size: 100 }], lay: [] };
    const [odds, fancy] = await update({
      newMarkets: [session('six')],
      markets: [
        { key: 'six', status: 'open', quote: crossed },
        { key: 'odds', status: 'open', ladders: [generous, generous] },
      ],
    });
    expect([fancy.status, fancy.quote, odds.runners[0].back]).toEqual(['suspended', undefined, []]);
  });

  test("has the house copy another exchange's ladder, until it suspends the market", async () => {
    const { markets, update } = await fedMatch();
    const ladder = {
      back: [1.98, 1.97, 1.96, 1.95].map((price) => ({ price, size: 50.5 })),
      lay: [{ price: 2.03, size: 70 }],
    };
    expect(
      (await update({ markets: [{ key: 'odds', status: 'open', ladders: [ladder, ladder] }] }))[0].runners[0],
    ).toMatchObject({
      back: [1.98, 1.97, 1.96].map((price) => ({ price, size: 50 })),
      lay: [{ price: 2.04, size: 70 }],
    });
    await update({ markets: [{ key: 'odds', status: 'suspended' }] });
    expect(await markets()).toMatchObject([{ status: 'suspended', runners: [{ back: [] }, { back: [] }] }]);
  });

  test('removes a runner: unmatched orders lapse, and matched ones void the market', async () => {
    const { update, openOdds, ann } = await fedMatch(['A', 'B', 'C', 'D']);
    const market = await openOdds();
    await bet(ann, market, 0, 'back', 10, 10);
    const [without] = await update({
      markets: [{ key: 'odds', status: 'open', removed: [3], probabilities: [0.3, 0.3, 0.4, 0] }],
    });
    expect(without).toMatchObject({
      status: 'open',
      runners: [{}, {}, {}, { removed: true, back: [], lay: [] }],
    });
    await expect(bet(ann, market, 3, 'back', 2, 10)).rejects.toThrow('UNKNOWN_SELECTION');
    await bet(ann, market, 0, 'back', 2, 10);
    await update({ markets: [{ key: 'odds', status: 'open', removed: [2, 3] }] });
    expect(await betsOf(ann)).toMatchObject([
      { status: 'void' },
      { status: 'lapsed', lapseReason: 'runner_removed' },
    ]);
  });

  test('leaves an unclear result to staff, with its holds', async () => {
    const { board, lease, gameId, markets, update, openOdds, ann } = await fedMatch();
    const market = await openOdds();
    await update({ newMarkets: [session('six')] });
    await bet(ann, market, 0, 'back', 1.5, 10);
    await board.finish(lease, gameId, [{ key: 'odds', unclear: 'Two winners were named.' }]);
    await board.finish(lease, gameId, []);
    expect(await markets()).toMatchObject([
      { status: 'suspended', suspendedFor: 'result' },
      { result: { void: true } },
    ]);
    expect([
      (await moneyOf(ann)).exposure,
      (await board.unfinished()).some((match) => match.gameId === gameId),
    ]).toEqual([10, false]);

    const staff = await server.staff();
    expect((await staff.ok('get', '/admin/matches?state=waiting')).items).toMatchObject([
      { gameId, waiting: 1 },
    ]);
    expect((await staff.ok('get', `/admin/matches/${gameId}`)).markets[0]).toMatchObject({
      review: 'Two winners were named.',
      books: [{ players: 1, matched: 10 }],
    });
    await settle(staff, market, 1);
    expect([await staff.ok('get', '/admin/markets/waiting/count'), (await moneyOf(ann)).cash]).toEqual([
      { count: 0 },
      9990,
    ]);
  });

  test('gives another product fair chances, and each result and resettlement once', async () => {
    const { board, lease, gameId, openOdds } = await fedMatch();
    const { reader } = server.services.betting;
    const { marketId, runners } = await openOdds();
    expect(
      await server.database.transaction((tx) => reader.lockForBet(tx, 'PLAY/play', [marketId])),
    ).toMatchObject([{ status: 'open', runners: [{ probability: 0.5 }, { probability: 0.5 }] }]);
    const heard: object[] = [];
    const listen = () =>
      Promise.all([1, 2].map(() => reader.consumeResults(async (_, markets) => void heard.push(...markets))));
    await board.finish(lease, gameId, [{ key: 'odds', winners: [0] }]);
    await expect(reader.consumeResults(() => Promise.reject(new Error('down')))).rejects.toThrow('down');
    await listen();
    await (
      await server.staff()
    ).ok('post', `/admin/markets/${marketId}/resettle`, { void: true, reason: 'Abandoned' });
    await listen();
    expect(heard).toMatchObject([
      { marketId, revision: 0, result: { winners: [runners[0].selectionId] } },
      { marketId, revision: 1, result: { void: true } },
    ]);
  });

  test('the house quotes outside the fair price, and leaves a side empty off the ladder', async () => {
    const { price } = await fedMatch();
    const [favourite] = (await price(0.8)).runners;
    expect([favourite.back[0].price, favourite.lay[0].price]).toEqual([1.24, 1.26]);
    const [certain, hopeless] = (await price(1)).runners;
    expect([certain.back, hopeless.lay]).toEqual([[], []]);
  });

  test('the house cannot lose more than its cap, however often its prices are taken', async () => {
    const { price, finish } = await fedMatch();
    const player = await server.demoPlayer();
    for (const chance of [0.5, 0.4, 0.6, 0.2]) {
      const market = await price(chance);
      await bet(player, market, 0, 'back', 1.01, 2400);
      await bet(player, market, 1, 'lay', 4, 10);
      for (const { betId, unmatchedStake } of await betsOf(player, '?state=open'))
        if (unmatchedStake > 0) await player.ok('post', '/bet/cancel', { betId });
    }
    await finish(0);
    const { profit } = (await betsOf(player)).find(({ settlement }) => settlement).settlement.market;
    expect(profit).toBeLessThanOrEqual(CAP);
    expect(profit).toBeGreaterThan(CAP - 5);
  });

  test("a moving price takes a player's resting order, and replaced house orders leave no rows", async () => {
    const { price } = await fedMatch();
    const player = await server.demoPlayer();
    const market = await price(0.5);
    await bet(player, market, 0, 'back', 2.5, 10);
    await price(0.45);
    expect(await betsOf(player)).toMatchObject([{ status: 'unmatched' }]);
    await price(0.3);
    expect(await betsOf(player)).toMatchObject([{ status: 'matched', averageOdds: 2.5 }]);

    const { rows } =
      await sql`select id from orders where market_id = ${market.marketId} and state <> 'resting' and matched = 0`.execute(
        server.database.db,
      );
    expect(rows).toEqual([]);
  });

  test("a trader's suspension outlasts the feed's next update", async () => {
    const { price } = await fedMatch();
    const { marketId } = await price(0.5);
    const staff = await server.staff();
    await staff.ok('post', `/admin/markets/${marketId}/status`, { status: 'suspended' });
    expect(await price(0.6)).toMatchObject({ status: 'suspended', runners: [{ back: [] }, { back: [] }] });
    await staff.ok('post', `/admin/markets/${marketId}/status`, { status: 'open' });
    expect((await price(0.6)).runners[0].back).not.toEqual([]);
  });

  test('a feed that has lost its lease changes nothing', async () => {
    const { key, price, markets, finish } = await fedMatch();
    const player = await server.demoPlayer();
    await bet(player, await price(0.5), 0, 'back', 1.5, 10);
    const { leases } = server.pavilion.platform;
    expect(await leases.acquire(key, 1000)).toBeNull();
    await server.clock.advance(1000);
    expect(await leases.acquire(key, 1000)).toEqual({ name: key, epoch: 2 });

    const before = await markets();
    await expect(price(0.9)).rejects.toThrow(LeaseLostError);
    await expect(finish(0)).rejects.toThrow(LeaseLostError);
    expect(await markets()).toEqual(before);
    expect((await moneyOf(player)).exposure).toBe(10);
  });

  test('has its finished matches pruned after an hour, except for the main market and those that players bet on', async () => {
    const [ignored, played] = [await fedMatch(), await fedMatch()];
    for (const { update, openOdds } of [ignored, played]) {
      await openOdds();
      await update({
        newMarkets: [session('six'), session('ten')],
        markets: [{ key: 'ten', status: 'open', quote: quote(80) }],
      });
    }
    await betFancy(played.ann, (await played.markets())[2], 'no', 80, 100, 10);
    for (const { board, lease, gameId } of [ignored, played])
      await board.finish(lease, gameId, [{ key: 'ten', runs: 79 }]);

    await server.restart({}, () => server.clock.advance(3_600_001));
    const { rows } = await sql`
      select match_id, key, (select count(*)::int from price_history where market_id = id) as points from markets
      where match_id in (${ignored.gameId}, ${played.gameId}) order by id`.execute(server.database.db);
    expect(rows).toEqual([
      { match_id: ignored.gameId, key: 'odds', points: 0 },
      ...['odds', 'ten'].map((key) => ({ match_id: played.gameId, key, points: 0 })),
    ]);
    expect((await server.services.betting.betsOf(played.ann.id, {})).items).toMatchObject([
      { status: 'won', marketName: 'ten' },
    ]);
  });
});
