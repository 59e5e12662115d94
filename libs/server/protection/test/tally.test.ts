import type { Market } from '@pavilion/contract/matches';
import { CompiledQuery, Kysely, PostgresDialect, sql } from 'kysely';
import { DAY } from '@pavilion/testing-server/cashier';
import { fedMatch, place } from '@pavilion/testing-server/sportsbook';
import {
  bet,
  betOn,
  betRate,
  createFullMatch,
  quoteRates,
  type Client,
  type Player,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import { openMarket, playLimbo } from './money-routes';

let server: TestServer;
beforeAll(async () => {
  // A Tuesday, so that the next days are in the same week.
  server = await startTestServer({ startAt: Date.UTC(2030, 5, 4, 12) });
});
afterAll(() => server.stop());

const setLimit = (player: Client, kind: string, period: string, amount = 1000) =>
  player.ok('post', '/limits', { kind, period, amount });

/** The day's losses, the day's stakes and the week's stakes. */
const usedBy = async (player: Client) => (await player.ok('get', '/limits')).limits.map(({ used }) => used);

async function limitedPlayer(): Promise<Player> {
  const player = await server.demoPlayer();
  await setLimit(player, 'loss', 'day');
  await setLimit(player, 'stake', 'day');
  await setLimit(player, 'stake', 'week');
  return player;
}

async function matched(player: Client, stake: number): Promise<Market> {
  const market = await openMarket(server);
  await bet(await server.demoPlayer(), market, 0, 'lay', 2, stake);
  await bet(player, market, 0, 'back', 2, stake);
  return market;
}

const resettle = async (marketId: number, selectionId: number) =>
  (await server.staff()).ok('post', `/admin/markets/${marketId}/resettle`, {
    winners: [selectionId],
    reason: 'The scorer erred.',
  });

test('an order counts once, in the period of its placing, through settlement and resettlement', async () => {
  const player = await limitedPlayer();
  const [first, second] = [await matched(player, 100), await matched(player, 30)];
  await bet(player, first, 0, 'back', 5, 7);
  expect(await usedBy(player)).toEqual([137, 137, 137]);
  await settle(await server.staff(), first, 1);
  expect(await usedBy(player)).toEqual([130, 130, 130]);

  await server.clock.jump(DAY);
  expect(await usedBy(player)).toEqual([30, 0, 130]);
  await settle(await server.staff(), second, 0);
  expect(await usedBy(player)).toEqual([0, 0, 130]);
  // Today's win of 28.50 is taken back, and the loss takes its place.
  await resettle(second.marketId, second.runners[1]!.selectionId);
  expect(await usedBy(player)).toEqual([30, 0, 130]);
  await setLimit(player, 'stake', 'week', 140);
  const next = await openMarket(server);
  expect((await player.post('/bet/match/odds', betOn(next, 0, 'back', 2, 11))).code).toBe(
    'STAKE_LIMIT_REACHED',
  );
  await bet(player, next, 0, 'back', 2, 10);
});

test("a lay counts its liability by the product's own rule, open and settled", async () => {
  const [player, staff, market] = [await limitedPlayer(), await server.staff(), await openMarket(server)];
  const { bookmaker } = await createFullMatch(staff);
  await quoteRates(staff, bookmaker, [90, 112.5], [90, 112.5]);
  await betRate(player, bookmaker, 0, 'lay', 112.5, 10.01);
  await bet(await server.demoPlayer(), market, 0, 'back', 3.05, 4);
  await bet(player, market, 0, 'lay', 3.05, 10);
  const stakesUsed = async () => (await usedBy(player)).slice(1);
  // 11.26125 against the house, and 20.50 on the exchange, of which 8.20 is matched.
  expect(await stakesUsed()).toEqual([31.76125, 31.76125]);
  await settle(staff, market, 1);
  await settle(staff, bookmaker, 1);
  expect(await stakesUsed()).toEqual([19.46125, 19.46125]);
});

test('an accumulator counts once when it loses, reopens and wins', async () => {
  const [first, second, player] = [await fedMatch(server), await fedMatch(server), await limitedPlayer()];
  await place(player, 100, [first.leg(0), second.leg(0)]);
  const steps = [
    () => first.finish(1),
    () => resettle(first.marketId, first.leg(0).selectionId),
    () => second.finish(0),
  ];
  const seen = [];
  for (const step of steps) {
    await step();
    await server.clock.jump(30_000);
    seen.push([(await player.ok('get', '/sportsbook/bets')).items[0].status, ...(await usedBy(player))]);
  }
  expect(seen).toEqual([
    ['lost', 100, 100, 100],
    ['open', 100, 100, 100],
    ['won', 0, 100, 100],
  ]);
});

test('the guard reads a settled wager once, and a limit that is set later reads them all', async () => {
  const player = await limitedPlayer();
  for (const stake of [1, 2, 4]) await playLimbo(player, stake);
  // The guard has now counted the first two. Only a fresh reading would notice this.
  await sql`update settled_wagers set staked = 10 * staked where player_id = ${player.id}`.execute(
    server.database.db,
  );
  await setLimit(player, 'stake', 'month');
  expect((await usedBy(player)).slice(1)).toEqual([43, 43, 70]);
});

/** The longest chain of the guard's queries in which each waited for the one before. */
const roundTripsFor = (player: Player) =>
  server.database.transaction(async (tx) => {
    let answered = 0;
    async function query(text: string, values: unknown[]) {
      const trip = answered + 1;
      const result = await tx.db.executeQuery(CompiledQuery.raw(text, values));
      answered = Math.max(answered, trip);
      return result;
    }
    const pool = { connect: async () => ({ query, release() {} }), end: async () => {} };
    const db = new Kysely({ dialect: new PostgresDialect({ pool }) });
    await server.services.protection.guard({ ...tx, db }, [{ playerId: player.id, brandId: 'alpha' }]);
    return answered;
  });

test('the guard takes one round trip without limits, two with them, and at most four after a settlement', async () => {
  const player = await limitedPlayer();
  await setLimit(player, 'deposit', 'day');
  expect(await roundTripsFor(await server.demoPlayer())).toBe(1);
  await settle(await server.staff(), await matched(player, 10), 0);
  expect(await roundTripsFor(player)).toBe(4);
  expect(await roundTripsFor(player)).toBe(2);
});
