import { LeaseLostError } from '@pavilion/scheduling';
import { sql } from 'kysely';
import { bet, betsOf, moneyOf, startTestServer, type TestServer } from '@pavilion/test-server';

const CAP = 3000;

let server: TestServer;
let listed = 0;
beforeAll(async () => void (server = await startTestServer({ env: { HOUSE_LIABILITY_CAP: String(CAP) } })));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

async function fedMatch() {
  const { board } = server.services.betting;
  const key = `match ${listed++}`;
  const lease = (await server.pavilion.platform.leases.acquire(key, 1000))!;
  const markets = [
    { key: 'odds', kind: 'match_odds' as const, name: 'Match Odds', runners: ['A', 'B'], betDelayMs: 5000 },
  ];
  const gameId = await board.list(lease, {
    key,
    sportId: 4,
    name: 'A v B',
    competition: null,
    startsAt: server.clock.date(),
    source: 'simulated',
    credit: null,
    markets,
  });
  const market = async () => (await server.visitor().ok('get', `/bet/matches/${gameId}`)).markets[0];
  const quote = async (chance: number) => {
    await board.update(lease, gameId, {
      markets: [{ key: 'odds', status: 'open', probabilities: [chance, 1 - chance] }],
    });
    return market();
  };
  return {
    key,
    gameId,
    market,
    quote,
    finish: (winner: number) => board.finish(lease, gameId, [{ key: 'odds', winners: [winner] }]),
  };
}

test('the house quotes outside the fair price, and leaves a side empty off the ladder', async () => {
  const { quote } = await fedMatch();
  const [favourite] = (await quote(0.8)).runners;
  expect([favourite.back[0].price, favourite.lay[0].price]).toEqual([1.24, 1.26]);
  const [certain, hopeless] = (await quote(1)).runners;
  expect([certain.back, hopeless.lay]).toEqual([[], []]);
});

test('the house cannot lose more than its cap, however often its prices are taken', async () => {
  const { quote, finish } = await fedMatch();
  const player = await server.demoPlayer();
  for (const chance of [0.5, 0.4, 0.6, 0.2]) {
    const market = await quote(chance);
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
  const { quote } = await fedMatch();
  const player = await server.demoPlayer();
  const market = await quote(0.5);
  await bet(player, market, 0, 'back', 2.5, 10);
  await quote(0.45);
  expect(await betsOf(player)).toMatchObject([{ status: 'unmatched' }]);
  await quote(0.3);
  expect(await betsOf(player)).toMatchObject([{ status: 'matched', averageOdds: 2.5 }]);

  const { rows } =
    await sql`select id from orders where market_id = ${market.marketId} and state <> 'resting' and matched = 0`.execute(
      server.database.db,
    );
  expect(rows).toEqual([]);
});

test("a trader's suspension outlasts the feed's next update", async () => {
  const { quote } = await fedMatch();
  const { marketId } = await quote(0.5);
  const staff = await server.staff();
  await staff.ok('post', `/admin/markets/${marketId}/status`, { status: 'suspended' });
  expect(await quote(0.6)).toMatchObject({ status: 'suspended', runners: [{ back: [] }, { back: [] }] });
  await staff.ok('post', `/admin/markets/${marketId}/status`, { status: 'open' });
  expect((await quote(0.6)).runners[0].back).not.toEqual([]);
});

test('a feed that has lost its lease changes nothing', async () => {
  const { key, quote, market, finish } = await fedMatch();
  const player = await server.demoPlayer();
  await bet(player, await quote(0.5), 0, 'back', 1.5, 10);
  const { leases } = server.pavilion.platform;
  expect(await leases.acquire(key, 1000)).toBeNull();
  await server.clock.advance(1000);
  expect(await leases.acquire(key, 1000)).toEqual({ name: key, epoch: 2 });

  const before = await market();
  await expect(quote(0.9)).rejects.toThrow(LeaseLostError);
  await expect(finish(0)).rejects.toThrow(LeaseLostError);
  expect(await market()).toEqual(before);
  expect((await moneyOf(player)).exposure).toBe(10);
});
