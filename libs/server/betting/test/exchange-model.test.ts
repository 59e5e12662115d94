import type { Market } from '@pavilion/contract/matches';
import fc from 'fast-check';
import { sql } from 'kysely';
import {
  betFancy,
  betOn,
  betRate,
  betsOf,
  Client,
  createFullMatch,
  moneyOf,
  quoteFancy,
  quoteRates,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { NaiveExchange, type NaiveMarket } from './naive-exchange';

const BRANDS = ['alpha', 'alpha', 'seven', 'seven'];
const COMMISSIONS = [5, 5, 7, 7];
const CASH = [40_000, 12_000, 60_000, 3000];
const MARKETS: NaiveMarket[] = [
  { kind: 'match_odds', runners: 2 },
  { kind: 'match_odds', runners: 3 },
  { kind: 'bookmaker', runners: 2 },
  { kind: 'fancy', runners: 0 },
];
const [BOOKMAKER, FANCY] = [2, 3];
const RATES = [
  [
    [80, 85],
    [117, 125],
  ],
  [
    [33, 37],
    [270, 303],
  ],
  [
    [95, 105],
    [95, null],
  ],
] as const;
const RUNS = process.env.PAVILION_FULL ? 60 : 5;

const index = (length: number) => fc.nat(length - 1);
const [player, side] = [index(4), fc.constantFrom('back', 'lay')];
const price = fc.constantFrom(101, 157, 199, 202, 228, 305, 410, 10_000);
const left = fc.integer({ min: 100, max: 5000 });
const line = fc.integer({ min: 45, max: 50 });
const weighted = (weight: number, kind: string, fields: object) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});
const step = fc.oneof(
  weighted(50, 'place', { player, market: index(2), runner: index(3), side, price, left }),
  weighted(4, 'cancel', { pick: fc.nat() }),
  weighted(6, 'change', { pick: fc.nat(), price: fc.option(price, { freq: 2 }), left }),
  weighted(16, 'cashOut', {
    player,
    market: fc.constantFrom(0, 0, 1, 1, BOOKMAKER, BOOKMAKER, BOOKMAKER, FANCY),
    percent: fc.constantFrom(100, 100, 50, 7),
  }),
  weighted(6, 'quote', { rates: fc.constantFrom(...RATES), line, spread: index(3) }),
  weighted(8, 'rate', { player, runner: index(2), side, rate: fc.constantFrom(33, 85, 117, 303), left }),
  weighted(10, 'fancy', { player, side, line, rate: fc.constantFrom(90, 110), left }),
  weighted(1, 'settle', { market: index(4), winners: fc.subarray([0, 1, 2]), line }),
);

const cents = (value: number) => Math.round(value * 100);

let server: TestServer;
let ports: number[];
beforeAll(async () => {
  server = await startTestServer({
    brands: [testBrand('alpha'), testBrand('seven', { commissionBps: 700 })],
  });
  ports = [server.port, (await server.addNode()).port];
});
afterAll(() => server.stop());

test('random bets, changes, cash outs and settlements of every kind, sent to two nodes, agree with a naive exchange', async () => {
  const seen = new Set<string>();

  async function play(steps, finalWinners: number[], finalRuns: number) {
    const staff = await server.staff();
    const { gameId, odds, bookmaker, fancy } = await createFullMatch(staff);
    const threeWay = await staff.ok('post', `/admin/matches/${gameId}/markets`, {
      kind: 'match_odds',
      name: 'Three',
      runners: ['A', 'B', 'C'],
    });
    const markets: Market[] = [odds, threeWay, bookmaker, fancy];
    const players = await Promise.all(BRANDS.map((brand) => server.demoPlayer(brand)));
    const ids = players.map(({ id }) => id);
    for (const [at, id] of ids.entries()) await server.credit(id, CASH[at]! / 100 - 10_000);
    const model = new NaiveExchange([...CASH], MARKETS, COMMISSIONS);
    let turn = 0;
    const via = (at: number) => new Client(ports[Math.floor(turn / 3) % 2]!, BRANDS[at], players[at]!.token);

    function agree(expected, answer) {
      seen.add(answer.code ?? answer.data.status);
      expect(answer.code).toBe(typeof expected === 'string' ? expected : undefined);
      if (typeof expected === 'object') expected.id = answer.data.betId;
    }
    const pickOrder = (pick: number) => {
      const known = model.orders.filter(({ id, left }) => id > 0 && (left > 0 || pick % 4 === 0));
      return known[pick % known.length];
    };

    const actions = {
      async place({ runner: given, ...order }) {
        const runner = given % MARKETS[order.market]!.runners;
        const body = betOn(markets[order.market]!, runner, order.side, order.price / 100, order.left / 100);
        agree(
          model.place({ ...order, runner } as never),
          await via(order.player).post('/bet/match/odds', body),
        );
      },
      async cancel({ pick }) {
        const order = pickOrder(pick);
        if (order)
          agree(model.cancel(order), await via(order.player).post('/bet/cancel', { betId: order.id }));
      },
      async change({ pick, price, left }) {
        const order = pickOrder(pick);
        if (!order) return;
        const body = { betId: order.id, odds: price ? price / 100 : undefined, stake: left / 100 };
        agree(
          model.change(order, price ?? order.price, left),
          await via(order.player).post('/bet/change', body),
        );
      },
      async cashOut({ player, market, percent }) {
        const expected = model.cashOut(player, market, percent);
        const answer = await via(player).post('/bet/cashout', {
          marketId: markets[market]!.marketId,
          percent,
          profit: -1e9,
        });
        agree(expected, answer);
        if (market === BOOKMAKER && answer.data) seen.add('bookmaker cash out');
        if (typeof expected === 'number') expect(cents(answer.data.profit) - expected).toBe(0);
      },
      async quote({ rates, line, spread }) {
        if (!model.closed.has(BOOKMAKER))
          expect((await quoteRates(staff, bookmaker, ...rates)).status).toBe(200);
        if (!model.closed.has(FANCY))
          expect((await quoteFancy(staff, fancy, [line, 110], [line + spread, 90])).status).toBe(200);
        model.quotes.clear();
        model.quotes
          .set(`${FANCY} 0 lay`, { line, rate: 110 })
          .set(`${FANCY} 0 back`, { line: line + spread, rate: 90 });
        for (const [runner, [back, lay]] of rates.entries()) {
          model.quotes.set(`${BOOKMAKER} ${runner} back`, { rate: back });
          if (lay) model.quotes.set(`${BOOKMAKER} ${runner} lay`, { rate: lay });
        }
      },
      async rate({ player, runner, side, rate, left }) {
        agree(
          model.betWithHouse({ player, market: BOOKMAKER, runner, side, left }, { rate }),
          await betRate(via(player), bookmaker, runner, side, rate, left / 100),
        );
      },
      async fancy({ player, side, line, rate, left }) {
        const answer = await betFancy(
          via(player),
          fancy,
          side === 'back' ? 'yes' : 'no',
          line,
          rate,
          left / 100,
        );
        agree(model.betWithHouse({ player, market: FANCY, runner: 0, side, left }, { line, rate }), answer);
      },
      async settle({ market, winners: given, line: runs }) {
        const { marketId, runners } = markets[market]!;
        const winners = given
          .filter((runner) => runner < runners.length)
          .map((runner) => runners[runner]!.selectionId);
        const result = market === FANCY ? { runs } : winners.length > 0 ? { winners } : { void: true };
        const verb = model.closed.has(market) ? 'resettle' : 'settle';
        seen.add(verb);
        model.settle(market, market === FANCY ? [runs] : given.filter((runner) => runner < runners.length));
        await staff.ok('post', `/admin/markets/${marketId}/${verb}`, { ...result, reason: 'As drawn' });
      },
    };

    for (const { kind, ...action } of steps) {
      await actions[kind](action);
      turn += 1;
      const { rows } =
        await sql`select cash, exposure from wallets where player_id = any(${ids}) order by array_position(${ids}::int[], player_id)`.execute(
          server.database.db,
        );
      expect(rows).toEqual(
        ids.map((_, at) => ({
          cash: BigInt(model.cash[at]!) * 1000n,
          exposure: BigInt(model.exposure(at)) * 1000n,
        })),
      );
    }

    const shown = (await players[0]!.ok('get', `/bet/matches/${gameId}`)).markets;
    for (const [at, { marketId }] of markets.slice(0, 2).entries()) {
      const best = shown.find((market) => market.marketId === marketId);
      for (const [{ runners }, depth] of [
        [best, 3],
        [await players[0]!.ok('get', `/bet/markets/${marketId}/depth`), 350],
      ]) {
        const inCents = runners.map((runner) =>
          [runner.back, runner.lay].map((levels) =>
            levels.map(({ price, size }) => [cents(price), cents(size)]),
          ),
        );
        expect(inCents).toEqual(
          runners.map((_, runner) => [
            model.available(at, runner, 'back', depth),
            model.available(at, runner, 'lay', depth),
          ]),
        );
      }
    }
    const { rows: fills } = await sql<any>`
      select back_order_id::int as back, lay_order_id::int as lay, price, (stake / 1000)::int as stake from fills
      where market_id in (${odds.marketId}, ${threeWay.marketId}) order by price, stake`.execute(
      server.database.db,
    );
    for (const order of model.orders.filter(({ id, market }) => id > 0 && market < BOOKMAKER)) {
      expect(fills.filter((fill) => fill[order.side] === order.id)).toMatchObject(
        order.fills.toSorted((a, b) => a.price - b.price || a.stake - b.stake),
      );
    }
    expect(await server.audit()).toEqual([]);

    for (const market of markets.keys())
      await actions.settle({ market, winners: finalWinners, line: finalRuns });
    for (const [at, each] of players.entries()) {
      expect(await moneyOf(each)).toEqual({
        cash: model.cash[at]! / 100,
        balance: model.cash[at]! / 100,
        exposure: 0,
      });
      expect(await betsOf(each, '?state=open')).toEqual([]);
    }
    expect(await server.audit()).toEqual([]);
    if (model.crosses > 0) seen.add('cross-match');
  }

  const steps = fc.array(fc.noBias(step), { minLength: 80, maxLength: 100 });
  await fc.assert(fc.asyncProperty(steps, fc.subarray([0, 1, 2], { minLength: 1 }), line, play), {
    seed: 20_300_601,
    numRuns: RUNS,
    endOnFailure: true,
  });
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'CASH_OUT_UNAVAILABLE',
      'INSUFFICIENT_FUNDS',
      'LINE_CHANGED',
      'MARKET_CLOSED',
      'RATE_CHANGED',
      'bookmaker cash out',
      'cross-match',
      'done',
      'matched',
      'partially_matched',
      'resettle',
      'unmatched',
    ]),
  );
}, 600_000);
