import { rowsOf } from '@pavilion/database';
import { sql } from 'kysely';
import {
  registeredPlayer,
  startTestServer,
  testBrand,
  type TestServer,
  verifiedPlayer,
} from '@pavilion/testing-server';
import { type Hub, operatorKeys, seat, signed, startHub, UNIT } from '@pavilion/testing-server/providers';

const HOUR_MS = 3_600_000;

let hub: Hub;
let server: TestServer;
let ports: number[];

const newSeat = async (game?: string) => {
  const player = await server.demoPlayer('alpha');
  return { player, ...(await seat(server, hub, player, game)) };
};
const wagersOf = async ({ id }: { id: number }) =>
  (
    await rowsOf(
      server.database.db,
      sql<any>`select * from settled_wagers where player_id = ${id} order by id`,
    )
  ).map(({ staked, result }) => [Number(staked) / UNIT, Number(result) / UNIT]);
const onBothNodes = (calls: ((port: number) => Promise<string>)[]) =>
  Promise.all(calls.map((call, index) => call(ports[index % 2]!)));

beforeAll(async () => {
  hub = await startHub();
  const brands = [
    testBrand('alpha', { maxStake: 5000 }),
    testBrand('strict', { protectionProfile: 'strict' }),
  ];
  server = await startTestServer({ env: hub.env, brands });
  ports = [server.port, (await server.addNode()).port];
  await server.clock.advance(0);
});
afterAll(async () => {
  await server.stop();
  hub.close();
});
afterEach(async () => {
  expect(await server.audit()).toEqual([]);
  const books = await (await server.staff()).ok('get', '/admin/reports/reconciliation');
  expect(books.flatMap(({ checks }) => checks.filter(({ difference }) => difference !== 0))).toEqual([]);
});

test('two nodes fetch the catalogue once', () => {
  expect(hub.callsTo('/game/list')).toEqual([{ operator_id: 7 }]);
});

test('only a slot earns rewards, since red and black at an outside table risk nothing', async () => {
  const qualifyingAt = async (game: string) => {
    const { player, bet, win } = await newSeat(game);
    const stake = bet(100);
    expect([await stake.send(), await win(stake, 100).send()]).toEqual(['OK', 'OK']);
    const query = sql<any>`select qualifying from settled_wagers where player_id = ${player.id}`;
    return (await rowsOf(server.database.db, query)).map(({ qualifying }) => Number(qualifying) / UNIT);
  };
  expect([await qualifyingAt('reels'), await qualifyingAt('dealer'), await qualifyingAt('book')]).toEqual([
    [100],
    [0],
    [0],
  ]);
});

test('a round of two bets and a win moves exact amounts and is one wager', async () => {
  const { player, base, send, bet, win, balance } = await newSeat();
  expect(await send('/user/info')).toMatchObject({
    status: 'RS_OK',
    user: base.user,
    sub_partner_id: 'alpha',
  });
  expect(await send('/user/balance')).toMatchObject({
    status: 'RS_OK',
    currency: 'EUR',
    balance: 10_000 * UNIT,
  });
  const first = bet(10, { round: 'r' });
  expect([await first.send(), await bet(5, { round: 'r' }).send()]).toEqual(['OK', 'OK']);
  expect([await balance(), await wagersOf(player)]).toEqual([9985, []]);
  expect(await win(first, 0, { amount: 3_500_001 }).send()).toBe('OK');
  expect([await balance(), await wagersOf(player)]).toEqual([10_020.00001, [[15, 20.00001]]]);
  expect(JSON.stringify(await player.ok('get', '/casino/mine'))).toContain('hub88:reels');
});

test('an identical repeat succeeds and moves nothing, and a different one is a duplicate', async () => {
  const [mine, theirs] = [await newSeat(), await newSeat()];
  const stake = mine.bet(10);
  const prize = mine.win(stake, 30);
  for (const call of [stake, stake, prize, prize, stake]) expect(await call.send()).toBe('OK');
  expect([
    await stake.send({ amount: 1 }),
    await stake.send({ round: 'another' }),
    await prize.send({ amount: 1 }),
    await mine.win(stake, 10, { transaction_uuid: stake.id }).send(),
    await stake.send(theirs.base),
  ]).toEqual(Array(5).fill('DUPLICATE_TRANSACTION'));
  expect([await mine.balance(), await theirs.balance()]).toEqual([10_020, 10_000]);
});

test('calls at once on two nodes apply once, and never overdraw', async () => {
  const { bet, win, rollback, balance } = await newSeat();
  const stake = bet(100);
  for (const call of [stake, win(stake, 100)])
    expect(await onBothNodes(Array(6).fill((port) => call.send({}, port)))).toEqual(Array(6).fill('OK'));
  expect(await balance()).toBe(10_000);

  const bets = Array.from({ length: 8 }, () => bet(3000));
  const answers = await onBothNodes(bets.map((each) => (port) => each.send({}, port)));
  expect(answers.toSorted()).toEqual([...Array(5).fill('NOT_ENOUGH_MONEY'), 'OK', 'OK', 'OK']);
  expect(await balance()).toBe(1000);

  const racing = Array.from({ length: 5 }, () => bet(7)).flatMap((each) => [each, rollback(each)]);
  const calls = [...racing, ...bets.flatMap((each) => [rollback(each), rollback(each)])];
  await onBothNodes(calls.map((each) => (port) => each.send({}, port)));
  expect(await balance()).toBe(10_000);
});

test("two players' calls under one id at once: one applies", async () => {
  const seats = [await newSeat(), await newSeat()];
  const answers = await onBothNodes(
    seats.map(
      ({ bet }) =>
        (port) =>
          bet(10, { transaction_uuid: 'shared' }).send({}, port),
    ),
  );
  expect(answers.toSorted()).toEqual(['DUPLICATE_TRANSACTION', 'OK']);
});

test('out of order: a rollback refuses its late bet or win, and a win waits for its bet', async () => {
  const { bet, win, rollback, balance } = await newSeat();
  const overtaken = bet(10);
  expect([await rollback(overtaken).send(), await overtaken.send(), await win(overtaken, 5).send()]).toEqual([
    'OK',
    'DUPLICATE_TRANSACTION',
    'TRANSACTION_DOES_NOT_EXIST',
  ]);
  const late = bet(10);
  const early = win(late, 25);
  expect([await early.send(), await late.send(), await early.send()]).toEqual([
    'TRANSACTION_DOES_NOT_EXIST',
    'OK',
    'OK',
  ]);
  const cancelled = win(late, 99);
  expect([await rollback(cancelled).send(), await cancelled.send()]).toEqual(['OK', 'DUPLICATE_TRANSACTION']);
  expect(await balance()).toBe(10_015);
});

test('rollbacks of a settled round reverse its wager, and can leave a debt', async () => {
  const { player, send, bet, win, rollback, balance } = await newSeat();
  const stake = bet(10);
  const prize = win(stake, 50);
  for (const call of [stake, prize]) await call.send();
  await server.credit(player.id, -10_040);
  await rollback(prize).send();
  expect([await balance(), (await send('/user/balance')).balance]).toEqual([-50, 0]);
  await rollback(stake).send();
  expect([await stake.send(), await win(stake, 1).send(), await balance()]).toEqual([
    'OK',
    'TRANSACTION_DOES_NOT_EXIST',
    -40,
  ]);
  expect(await wagersOf(player)).toEqual([
    [10, 40],
    [-10, -40],
    [10, -10],
    [-10, 10],
  ]);
});

test("a win or a rollback cannot name another player's bet", async () => {
  const [mine, theirs] = [await newSeat(), await newSeat()];
  const stake = mine.bet(10);
  await stake.send();
  for (const call of [theirs.win(stake, 5), theirs.rollback(stake)])
    expect(await call.send()).toBe('TRANSACTION_DOES_NOT_EXIST');
  expect(await mine.win(stake, 5).send()).toBe('OK');
});

test('a wrongly signed call moves nothing', async () => {
  const { base, balance } = await newSeat();
  const body = JSON.stringify({ ...base, transaction_uuid: 'signed', amount: UNIT });
  const post = async (path: string, text: string, headers?: Record<string, string>) => {
    const answer = await server.visitor().postRaw(`/providers/hub88${path}`, text, headers);
    return [answer.status, answer.body.status];
  };
  for (const path of [
    '/user/info',
    '/user/balance',
    '/transaction/bet',
    '/transaction/win',
    '/transaction/rollback',
  ]) {
    for (const headers of [
      undefined,
      { 'X-Hub88-Signature': '?' },
      signed(body, operatorKeys.privateKey),
      signed(`${body} `),
    ])
      expect(await post(path, body, headers)).toEqual([200, 'RS_ERROR_INVALID_SIGNATURE']);
  }
  expect(await post('/transaction/bet', '{', signed('{'))).toEqual([200, 'RS_ERROR_WRONG_SYNTAX']);
  expect(await balance()).toBe(10_000);
  expect(await post('/transaction/bet', `${body} `, signed(`${body} `))).toEqual([200, 'RS_OK']);
});

test('each faulty bet gets its own status', async () => {
  const { player, bet, balance } = await newSeat();
  const cases: [object, string][] = [
    [{ token: 'unknown' }, 'INVALID_TOKEN'],
    [{ token: player.token }, 'INVALID_TOKEN'],
    [{ user: 'player-999' }, 'INVALID_TOKEN'],
    [{ currency: 'USD' }, 'WRONG_CURRENCY'],
    [{ game_code: 'unlisted' }, 'INVALID_GAME'],
    [{ amount: 10_001 * UNIT }, 'NOT_ENOUGH_MONEY'],
    [{ amount: 5001 * UNIT }, 'LIMIT_REACHED'],
    [{ amount: undefined }, 'WRONG_SYNTAX'],
    ...[-1, 1.5, '100', 2 ** 60].map((amount): [object, string] => [{ amount }, 'WRONG_TYPES']),
    [{ round: 'a\0b' }, 'WRONG_TYPES'],
  ];
  for (const [changes, status] of cases)
    expect([changes, await bet(1).send(changes)]).toEqual([changes, status]);
  expect(await balance()).toBe(10_000);
});

test("a free bet costs nothing, and a promotion's prize needs no bet", async () => {
  const { bet, win, balance } = await newSeat();
  const free = bet(10, { is_free: true });
  for (const call of [free, win(free, 4), win({ id: null }, 3, { is_free: true })])
    expect(await call.send()).toBe('OK');
  expect([await win({ id: null }, 3).send(), await balance()]).toEqual([
    'TRANSACTION_DOES_NOT_EXIST',
    10_007,
  ]);
});

test.each<[string, (player: any) => Promise<unknown>, string]>([
  ['an expired token', () => server.clock.jump(2 * HOUR_MS), 'TOKEN_EXPIRED'],
  ['signing out', (player) => player.ok('post', '/signout'), 'TOKEN_EXPIRED'],
  [
    'a block',
    async ({ id }) => (await server.staff()).ok('post', `/admin/players/${id}/block`, {}),
    'USER_DISABLED',
  ],
  ['an exclusion', (player) => player.ok('post', '/self-exclusion', { months: 6 }), 'USER_DISABLED'],
  [
    'a stake limit',
    (player) => player.ok('post', '/limits', { kind: 'stake', period: 'day', amount: 5 }),
    'LIMIT_REACHED',
  ],
  [
    'a disabled game',
    async () =>
      (await server.staff()).ok('post', '/admin/casino/games/hub88:dealer', {
        brandId: 'alpha',
        isEnabled: false,
      }),
    'INVALID_GAME',
  ],
])('%s stops bets, and neither a win nor a rollback', async (_name, stop, status) => {
  const player = await registeredPlayer(server, { brandId: 'alpha', funds: 100 });
  const { bet, win, rollback, balance } = await seat(server, hub, player, 'dealer');
  const [won, cancelled] = [bet(10), bet(20)];
  for (const call of [won, cancelled]) await call.send();
  await stop(player);
  expect(await bet(10).send()).toBe(status);
  for (const call of [won, win(won, 15), rollback(cancelled)]) expect(await call.send()).toBe('OK');
  expect(await balance()).toBe(105);
});

test('a strict brand launches only for a verified player, paces rounds, and counts them as activity', async () => {
  const unverified = await registeredPlayer(server, { brandId: 'strict' });
  expect((await unverified.post('/providers/launch', { gameId: 'hub88:reels' })).code).toBe('KYC_REQUIRED');
  const player = await verifiedPlayer(server, { brandId: 'strict', funds: 100 });
  await player.ok('post', '/limits', { kind: 'deposit', period: 'day', amount: 100 });
  const { bet } = await seat(server, hub, player);
  expect([
    await bet(1, { round: 'a' }).send(),
    await bet(1, { round: 'a' }).send(),
    await bet(1).send(),
  ]).toEqual(['OK', 'OK', 'LIMIT_REACHED']);
  for (const waitMs of [2500, HOUR_MS / 3, HOUR_MS / 3]) {
    await server.clock.jump(waitMs);
    expect(await bet(1).send()).toBe('OK');
  }
  expect((await player.get('/profile')).status).toBe(200);
});

test('a silent round closes as lost, and a win after a restart, with a forgotten token, revises it', async () => {
  const { player, bet, win, balance } = await newSeat();
  const stake = bet(10);
  await stake.send();
  await server.restart();
  await server.clock.jump(24 * HOUR_MS);
  expect(await wagersOf(player)).toEqual([[10, -10]]);
  expect(await win(stake, 30).send({ token: 'forgotten' })).toBe('OK');
  expect([await balance(), await wagersOf(player)]).toEqual([
    10_020,
    [
      [10, -10],
      [-10, 10],
      [10, 20],
    ],
  ]);
});

test('the audit notices a round that was altered', async () => {
  const { player, bet } = await newSeat();
  await bet(10, { round_closed: true }).send();
  const alter = (by: number) =>
    sql`update provider_rounds set payout = payout + ${by} where player_id = ${player.id}`.execute(
      server.database.db,
    );
  await alter(1);
  expect(await server.audit()).toEqual([
    expect.stringContaining('sum of its transactions'),
    expect.stringContaining('settled wager'),
  ]);
  await alter(-1);
});
