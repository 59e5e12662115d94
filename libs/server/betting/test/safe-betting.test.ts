import { jest } from '@jest/globals';
import { bettingMigrations } from '../src';
import {
  bet,
  betFancy,
  betOn,
  betRate,
  betsOf,
  type Client,
  createFullMatch,
  eventually,
  moneyOf,
  quoteFancy,
  quoteRates,
  registeredPlayer,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import { fedMatch, lastBet, place } from '@pavilion/testing-server/sportsbook';
import { sql } from 'kysely';
import pg from 'pg';

let server: TestServer;
let staff: Client;
beforeAll(async () => {
  server = await startTestServer();
  staff = await server.staff();
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

async function table(runners?: string[]) {
  const match = await createFullMatch(await server.staff(), runners);
  const [ann, bob] = [await server.demoPlayer(), await server.demoPlayer()];
  const start = () => staff.ok('post', `/admin/matches/${match.gameId}/start`);
  const keep = (player: Client, ...terms: [number, 'back' | 'lay', number, number]) =>
    player.ok('post', '/bet/match/odds', { ...betOn(match.odds, ...terms), keep: true });
  const cashOut = (body: object) => ann.post('/bet/cashout', { marketId: match.odds.marketId, ...body });
  const quote = (query = '') => ann.ok('get', `/bet/markets/${match.odds.marketId}/cashout${query}`);
  return { ...match, ann, bob, start, keep, cashOut, quote };
}

describe('a cash out', () => {
  async function backedAtShortOdds() {
    const parts = await table();
    await parts.keep(parts.bob, 0, 'lay', 1.1, 3000);
    await parts.keep(parts.ann, 0, 'back', 1.1, 3000);
    await parts.keep(parts.bob, 0, 'back', 1.11, 4000);
    return parts;
  }

  test('never gives less than the quote, or than the floor that the player chose', async () => {
    const { ann, cashOut } = await backedAtShortOdds();
    for (const body of [{ profit: 27.52 }, { profit: -27.02 }, { profit: 27.52, minProfit: -27.02 }])
      expect((await cashOut(body)).body).toMatchObject({
        code: 'CASH_OUT_CHANGED',
        params: { profit: -27.03 },
      });
    expect(await betsOf(ann)).toHaveLength(1);
    expect((await cashOut({ profit: 27.52, minProfit: -27.03 })).data).toMatchObject({
      status: 'done',
      profit: -27.03,
    });
  });

  test.each([
    [undefined, { status: 'failed', failure: { code: 'CASH_OUT_CHANGED', params: { profit: -27.03 } } }],
    [-30, { status: 'done', profit: -27.03 }],
  ])('holds a floor of %s through the bet delay', async (minProfit, ending) => {
    const { ann, bob, keep, start, cashOut } = await backedAtShortOdds();
    const { betId } = await keep(bob, 0, 'back', 1.09, 4000);
    await start();
    const { data } = await cashOut({ profit: 27.52, minProfit });
    await bob.ok('post', '/bet/cancel', { betId });
    await server.clock.advance(5000);
    expect(await ann.ok('get', `/bet/cashout/${data.cashOutId}`)).toMatchObject(ending);
  });

  test("is quoted without the prices that the player's own orders make, however many they are", async () => {
    const { ann, bob, keep, cashOut, quote } = await table(['North', 'South']);
    await keep(bob, 0, 'lay', 3, 100);
    await keep(ann, 0, 'back', 3, 100);
    expect(await quote()).toEqual({ status: 'no_offers' });
    await keep(bob, 0, 'back', 3.1, 500);
    await keep(ann, 1, 'lay', 1.6, 300);
    await Promise.all(Array.from({ length: 110 }, () => keep(ann, 0, 'back', 3.05, 1)));

    expect(await quote()).toMatchObject({ profit: -3.23, staked: 96.77 });
    expect((await quote('?percent=50')).profit).toBe(-51.61);
    const page = await ann.ok('get', '/bets?state=unmatched&limit=100');
    expect(await betsOf(ann, `?state=unmatched&cursor=${page.nextCursor}`)).toHaveLength(11);
    expect((await cashOut({ profit: -3.23 })).data).toMatchObject({ status: 'done', profit: -3.23 });
    expect(await quote()).toEqual({ status: 'level' });
  });
});

describe('a stake limit', () => {
  async function limited(amount: number) {
    const parts = await table();
    const { ann, odds } = parts;
    await ann.ok('post', '/limits', { kind: 'stake', period: 'day', amount });
    return {
      ...parts,
      order: async (...terms: [number, 'back' | 'lay', number, number]) =>
        (await ann.post('/bet/match/odds', betOn(odds, ...terms))).code ?? 'placed',
      used: async () => (await ann.ok('get', '/limits')).limits[0].used,
    };
  }
  const REACHED = 'STAKE_LIMIT_REACHED';

  test('lets a position be levelled once, and never reversed', async () => {
    const { bob, odds, keep, order, used } = await limited(100);
    await keep(bob, 0, 'lay', 2, 100);
    expect(await order(0, 'back', 2, 100)).toBe('placed');
    expect([
      await order(0, 'lay', 2, 200),
      await order(1, 'back', 2, 200),
      await order(0, 'lay', 2, 100.01),
    ]).toEqual([REACHED, REACHED, REACHED]);
    // Hedges that wait share the one position, on whichever runner they are.
    expect([
      await order(0, 'lay', 2, 60),
      await order(1, 'back', 2, 41),
      await order(1, 'back', 2, 40),
    ]).toEqual(['placed', REACHED, 'placed']);
    await keep(bob, 0, 'back', 2, 100);
    expect([await order(0, 'back', 2, 1), await order(0, 'lay', 2, 1), await used()]).toEqual([
      REACHED,
      REACHED,
      100,
    ]);
    await settle(staff, odds, 0);
    expect(await used()).toBe(100);
  });

  test('counts what goes beyond level, at the price that is really on offer', async () => {
    const { bob, keep, order, used } = await limited(200);
    await keep(bob, 0, 'back', 2, 100);
    await order(0, 'lay', 2, 100);
    await keep(bob, 0, 'lay', 2, 500);
    expect([await order(0, 'back', 1.01, 198), await used()]).toEqual(['placed', 198]);
  });

  test('counts a hedge again when its delay is over', async () => {
    const { bob, keep, start, order, used } = await limited(100);
    await keep(bob, 0, 'back', 2, 100);
    await order(0, 'lay', 2, 100);
    await start();
    await keep(bob, 0, 'lay', 2, 500);
    await order(0, 'back', 1.01, 198);
    await server.clock.advance(5000);
    expect(await used()).toBe(198);
  });

  test('takes no unmatched order for a position to hedge', async () => {
    const { order } = await limited(100);
    expect([
      await order(0, 'back', 3, 100),
      await order(1, 'back', 3, 100),
      await order(0, 'lay', 2, 100),
    ]).toEqual(['placed', REACHED, REACHED]);
  });

  test('holds in bookmaker and fancy markets', async () => {
    const { ann, bookmaker, fancy, used } = await limited(200);
    await quoteRates(staff, bookmaker, [100, 100], [100, 100]);
    await quoteFancy(staff, fancy, [45, 100], [45, 100]);
    await betRate(ann, bookmaker, 0, 'back', 100, 100);
    await betFancy(ann, fancy, 'yes', 45, 100, 100);
    const answers = [];
    for (const stake of [200, 100]) {
      answers.push(
        await betRate(ann, bookmaker, 0, 'lay', 100, stake),
        await betFancy(ann, fancy, 'no', 45, 100, stake),
      );
    }
    expect([...answers.map(({ status, code }) => code ?? status), await used()]).toEqual([
      REACHED,
      REACHED,
      200,
      200,
      200,
    ]);
  });

  test("counts a changed order once, and an earlier day's as new", async () => {
    const { ann, keep, order, used } = await limited(100);
    const first = await keep(ann, 0, 'back', 3, 100);
    const { betId } = await ann.ok('post', '/bet/change', { betId: first.betId, odds: 4 });
    expect(await used()).toBe(100);
    await server.clock.jump(24 * 3_600_000);
    staff = await server.staff();
    await order(0, 'back', 5, 50);
    expect((await ann.post('/bet/change', { betId, odds: 3 })).code).toBe(REACHED);
  });
});

describe("guests' own book", () => {
  const backsOf = async (caller: Client, gameId: number) =>
    (await caller.ok('get', `/bet/matches/${gameId}`)).markets[0].runners[0].back;

  test("never meets a registered player's order, and each is shown their own prices", async () => {
    const { gameId, odds, ann, bob } = await table();
    const [member, visitor] = [await registeredPlayer(server), server.visitor()];
    const sockets = [await ann.socket('/prices'), await visitor.socket('/prices')];
    for (const socket of sockets) await socket.emitWithAck('subscribe', { gameIds: [gameId] });
    await bet(ann, odds, 0, 'lay', 50, 100);
    await bet(member, odds, 0, 'lay', 2, 10);

    const [guests, members] = [[{ price: 50, size: 100 }], [{ price: 2, size: 10 }]];
    const callers = [bob, member, visitor, visitor.as('expired')];
    expect(await Promise.all(callers.map((caller) => backsOf(caller, gameId)))).toEqual([
      guests,
      members,
      members,
      members,
    ]);
    expect((await bob.ok('get', `/bet/markets/${odds.marketId}/depth`)).runners[0].back).toEqual(guests);
    await eventually(() =>
      expect(
        sockets.map((socket) => socket.heard('market_delta').map(({ runners }) => runners[0].back)),
      ).toEqual([[guests], [members]]),
    );
    sockets.forEach((socket) => socket.close());

    expect((await bet(member, odds, 0, 'back', 50, 100)).matchedStake).toBe(0);
    expect((await bet(bob, odds, 0, 'back', 50, 100)).matchedStake).toBe(100);
    await settle(staff, odds, 0);
    expect([(await moneyOf(bob)).cash, (await moneyOf(member)).cash]).toEqual([14_655, 10_000]);
  });

  test('takes over what guests had open before the upgrade, and every bet stands', async () => {
    const { gameId, odds, bookmaker, fancy, keep } = await table();
    const [guest, member] = [await registeredPlayer(server), await registeredPlayer(server)];
    await quoteRates(staff, bookmaker, [90, 110], [90, 110]);
    await quoteFancy(staff, fancy, [45, 100], [47, 100]);
    await keep(guest, 0, 'lay', 3, 100);
    await keep(member, 0, 'back', 3, 40);
    await betRate(guest, bookmaker, 1, 'back', 90, 10);
    await betFancy(guest, fancy, 'yes', 47, 100, 10);
    await betFancy(member, fancy, 'no', 45, 100, 20);
    await server.restart({}, async () => {
      const { db } = server.database;
      // As it was stored when all shared one book.
      await sql`update markets set prices = prices - 'PLAY/play/guests' where match_id = ${gameId}`.execute(
        db,
      );
      await sql`update markets set result = '{"void": true}' where result is null and match_id <> ${gameId}`.execute(
        db,
      );
      await sql`update players set is_demo = true where id = ${guest.id}`.execute(db);
      await sql.raw(bettingMigrations.find(({ order }) => order === 312)!.sql).execute(db);
    });

    expect(await server.audit()).toEqual([]);
    expect([await backsOf(guest, gameId), await backsOf(member, gameId)]).toEqual([
      [{ price: 3, size: 60 }],
      [],
    ]);
    const { markets } = await guest.ok('get', `/bet/matches/${gameId}`);
    expect([markets.map(({ totalMatched }) => totalMatched), markets[1].runners[0].back[0].price]).toEqual([
      [40, 10, 10],
      90,
    ]);
    expect((await keep(member, 0, 'back', 3, 10)).matchedStake).toBe(0);
    await settle(staff, odds, 0);
    await settle(staff, bookmaker, 1);
    await staff.ok('post', `/admin/markets/${fancy.marketId}/settle`, { runs: 50 });
    expect([(await moneyOf(guest)).cash, (await moneyOf(member)).cash]).toEqual([
      10_000 - 80 + 9 + 10,
      10_000 + 76 - 20,
    ]);
  });

  test('is quoted by the house, as the other is', async () => {
    const [{ marketId }, guest, member] = [
      await fedMatch(server),
      await server.demoPlayer(),
      await registeredPlayer(server),
    ];
    const bestFor = async (caller: Client) =>
      (await caller.ok('get', `/bet/markets/${marketId}/depth`)).runners[0];
    const before = await bestFor(member);
    const {
      selectionId,
      back: [{ price, size }],
    } = await bestFor(guest);
    const placed = await guest.ok('post', '/bet/match/odds', {
      marketId,
      selectionId,
      type: 'back',
      odds: price,
      stake: size,
    });
    expect([placed.matchedStake, await bestFor(member)]).toEqual([size, before]);
  });
});

test('a batch that matches a bet asks about the owner of the resting order in the queries of its guard', async () => {
  const { ann, bob, keep } = await table();
  await keep(ann, 0, 'lay', 2, 100);
  const query = jest.spyOn(pg.Client.prototype, 'query');
  await keep(bob, 0, 'back', 2, 50);
  const texts = query.mock.calls.map(([statement]: any[]) => String(statement.text));
  query.mockRestore();
  const countOf = (words: RegExp) => texts.filter((text) => words.test(text)).length;
  expect([/"player_breaks"/, /"blocked_at" is not null/, /^with write0/].map(countOf)).toEqual([1, 1, 2]);
});

describe('after a break or a block has committed, and before its cancellation has run', () => {
  const BARS = {
    exclusion: (id: number) =>
      sql`insert into player_breaks (player_id, kind, until) values (${id}, 'exclusion', '2040-01-01')`.execute(
        server.database.db,
      ),
    block: (id: number) => server.services.identity.accounts.setBlocked(id, true, 1),
  };

  test.each(Object.entries(BARS))('no resting order matches, directly or as a leg: %s', async (_, bar) => {
    const { ann, bob, keep } = await table();
    const cat = await server.demoPlayer();
    await keep(ann, 0, 'lay', 3, 100);
    await keep(ann, 1, 'back', 1.5, 100);
    await keep(cat, 0, 'lay', 2, 30);
    await bar(ann.id);
    expect(await keep(bob, 0, 'back', 2, 50)).toMatchObject({ matchedStake: 30, averageOdds: 2 });
    expect((await server.services.ledger.walletState(ann.id)).exposureAmount).toBe(0);
  });

  test('a sportsbook bet in its delay lapses', async () => {
    const [match, player] = [await fedMatch(server), await server.demoPlayer()];
    await match.price([0.5, 0.5], { inPlay: true });
    expect((await place(player, 10, [match.leg(0)], 'any')).data.bets[0].status).toBe('pending');
    await BARS.exclusion(player.id);
    await server.clock.advance(6000);
    expect(await lastBet(player)).toMatchObject({ status: 'lapsed', lapseReason: 'refused' });
  });

  test('nothing in its delay goes through', async () => {
    const { ann, bob, fancy, keep, start, cashOut } = await table();
    await keep(bob, 0, 'lay', 2, 500);
    await keep(ann, 0, 'back', 2, 100);
    await keep(bob, 0, 'back', 2.02, 500);
    await quoteFancy(staff, fancy, [45, 100], [45, 100]);
    await start();
    const { data } = await cashOut({ profit: -1 });
    await keep(ann, 0, 'back', 2, 10);
    await betFancy(ann, fancy, 'yes', 45, 100, 10);
    await BARS.exclusion(ann.id);
    await server.clock.advance(5000);
    expect((await betsOf(ann)).map(({ status }) => status)).toEqual(['cancelled', 'cancelled', 'matched']);
    expect((await ann.ok('get', `/bet/cashout/${data.cashOutId}`)).failure.code).toBe('SELF_EXCLUDED');
  });
});
