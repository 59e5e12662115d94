import { sql } from 'kysely';
import {
  bet,
  betOn,
  betsOf,
  moneyOf,
  type Player,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';

let server: TestServer;
let player: Player;
let good: ReturnType<typeof betOn>;
beforeAll(async () => {
  server = await startTestServer();
  player = await server.demoPlayer();
  good = betOn((await server.createMatch()).markets[0]!, 0, 'back', 2, 10);
});
afterAll(() => server.stop());

const everything = async () =>
  (
    await sql`select (select count(*) from orders) as orders, (select sum(seq) from markets) as seq, (select sum(version) from wallets) as versions`.execute(
      server.database.db,
    )
  ).rows;

describe('a bad bet gets a coded error and changes nothing', () => {
  test.each([
    [{ odds: 2.01 }, 400, 'INVALID_ODDS'],
    [{ odds: 1 }, 400, 'INVALID_ODDS'],
    [{ odds: 1010 }, 400, 'INVALID_ODDS'],
    [{ odds: 'evens' }, 400, 'INVALID_ODDS'],
    [{ stake: 0 }, 400, 'INVALID_STAKE'],
    [{ stake: -5 }, 400, 'INVALID_STAKE'],
    [{ stake: 'ten' }, 400, 'INVALID_STAKE'],
    [{ stake: null }, 400, 'INVALID_STAKE'],
    [{ stake: undefined }, 400, 'INVALID_STAKE'],
    [{ stake: 10.005 }, 400, 'INVALID_STAKE'],
    [{ stake: 0.99 }, 400, 'STAKE_TOO_LOW'],
    [{ stake: 4_000_000.01 }, 400, 'STAKE_TOO_HIGH'],
    [{ stake: 1e300 }, 400, 'STAKE_TOO_HIGH'],
    [{ stake: 10_000.01 }, 400, 'INSUFFICIENT_FUNDS'],
    [{ type: 'lay', odds: 1000, stake: 11 }, 400, 'INSUFFICIENT_FUNDS'],
    [{ type: 'both' }, 400, 'INVALID_REQUEST'],
    [{ selectionId: 999 }, 400, 'UNKNOWN_SELECTION'],
    [{ marketId: 999 }, 404, 'MARKET_NOT_FOUND'],
    [{ marketId: 2 ** 40 }, 400, 'INVALID_REQUEST'],
  ])('%j is %i %s', async (change, status, code) => {
    const before = await everything();
    expect(await player.post('/bet/match/odds', { ...good, ...change })).toMatchObject({
      status,
      body: { error: true, code, message: expect.any(String) },
    });
    expect(await everything()).toEqual(before);
  });

  test('a closed market', async () => {
    const [market] = (await server.createMatch()).markets;
    await settle(await server.staff(), market!, 0);
    const before = await everything();
    expect(await player.post('/bet/match/odds', betOn(market!, 0, 'back', 2, 10))).toMatchObject({
      status: 409,
      code: 'MARKET_CLOSED',
    });
    expect(await everything()).toEqual(before);
  });

  test.each([
    ['{"stake":', 'application/json', 400, /not JSON/],
    ['stake=10', 'application/x-www-form-urlencoded', 400, /application\/json/],
    [`${'['.repeat(5000)}${']'.repeat(5000)}`, 'application/json', 400, /nested/],
    [JSON.stringify({ padding: 'x'.repeat(270_000) }), 'application/json', 413, /too large/],
  ])('body %# names its cause', async (text, type, status, cause) => {
    const answer = await player.send('POST', '/api/bet/match/odds', text, { 'content-type': type });
    expect([answer.status, answer.body.message]).toEqual([status, expect.stringMatching(cause)]);
  });
});

test('a route with no payload takes an empty body of any type', async () => {
  for (const type of ['application/json', 'application/x-www-form-urlencoded']) {
    expect(
      (await player.send('POST', '/api/bet/exposure/amount', '', { 'content-type': type })).data,
    ).toEqual({ exposureAmount: 0 });
  }
});

describe('Idempotency-Key', () => {
  const send = (who: Player, body: object, key: string) =>
    who.post('/bet/match/odds', body, { 'idempotency-key': key });

  test('a repeat gets the first reply, however the bet has changed since', async () => {
    const [ann, bob, [market]] = [
      await server.demoPlayer(),
      await server.demoPlayer(),
      (await server.createMatch()).markets,
    ];
    const body = betOn(market!, 0, 'back', 2, 10);
    const first = await send(ann, body, 'k');
    await bet(bob, market!, 0, 'lay', 2, 10);
    await server.restart();

    expect((await send(ann, Object.fromEntries(Object.entries(body).reverse()), 'k')).body).toEqual(
      first.body,
    );
    expect(await send(ann, { ...body, stake: 11 }, 'k')).toMatchObject({
      status: 409,
      code: 'IDEMPOTENCY_CONFLICT',
    });
    expect((await send(ann, { ...body, stake: -1 }, 'k')).status).toBe(409);
    expect(await betsOf(ann)).toHaveLength(1);
    expect((await send(bob, body, 'k')).data.betId).not.toBe(first.data.betId);
  });

  test('a refusal is replayed, even once its cause is gone', async () => {
    const ann = await server.demoPlayer();
    const body = { ...good, stake: 15_000 };
    const first = await send(ann, body, 'k');
    await server.credit(ann.id, 10_000);
    expect(first.code).toBe('INSUFFICIENT_FUNDS');
    expect((await send(ann, body, 'k')).body).toEqual(first.body);

    expect((await send(ann, { ...good, odds: 'x' }, 'other')).code).toBe('INVALID_ODDS');
    expect((await send(ann, good, 'other')).code).toBe('IDEMPOTENCY_CONFLICT');
    expect((await moneyOf(ann)).exposure).toBe(0);
  });

  test('a 503 is not replayed', async () => {
    const ann = await server.demoPlayer();
    // Behind the back of this node's memory, so that it is the guard inside the batch that refuses.
    await sql`update brands set status = 'maintenance'`.execute(server.database.db);
    expect(await send(ann, good, 'k')).toMatchObject({ status: 503, code: 'BRAND_NOT_LIVE' });
    await sql`update brands set status = 'live'`.execute(server.database.db);
    expect((await send(ann, good, 'k')).status).toBe(200);
  });

  test('a key that is too long is refused', async () => {
    expect((await send(player, good, 'k'.repeat(256))).body.message).toMatch(/Idempotency-Key/);
  });
});

test('an unknown field is named, and nothing is staked', async () => {
  const [player, [market]] = [await server.demoPlayer(), (await server.createMatch()).markets];
  const leg = { marketKey: 'match-1:1', selectionId: 1, odds: 2, eachWay: true };
  const play = (gameId: string, choice: object) =>
    ['/casino/play', { gameId, stake: 1, choice: { ...choice, turbo: true } }, 'turbo'] as const;
  for (const [path, body, field] of [
    ['/bet/match/odds', { ...betOn(market!, 0, 'back', 2, 10), timeInForce: 'fill_or_kill' }, 'timeInForce'],
    ['/sportsbook/bets', { bets: [{ stake: 1, legs: [leg] }] }, 'eachWay'],
    play('dice', { side: 'under', target: 5000 }),
    play('limbo', { target: 200 }),
    play('plinko', { rows: 8, risk: 'low' }),
    play('mines', { mines: 3 }),
    play('blackjack', {}),
    play('roulette', { chips: { red: 1 } }),
  ] as const) {
    expect((await player.post(path, body)).body).toMatchObject({
      code: 'INVALID_REQUEST',
      message: expect.stringContaining(field),
    });
  }
  expect([await betsOf(player), (await player.ok('get', '/profile')).wallet.balance]).toEqual([[], 10_000]);

  const { roundId, step } = await player.ok('post', '/casino/play', {
    gameId: 'mines',
    stake: 1,
    choice: { mines: 3 },
  });
  const action = { type: 'pick', tile: 0, andCashOut: true };
  expect((await player.post('/casino/act', { roundId, step, action })).body.message).toContain('andCashOut');
});
