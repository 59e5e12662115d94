import { rowsOf } from '@pavilion/database';
import { sql } from 'kysely';
import { DAY, deposit } from '@pavilion/testing-server/cashier';
import {
  bet,
  betOn,
  type Client,
  registeredPlayer,
  sendKyc,
  settle,
  startTestServer,
  type TestServer,
  verify,
} from '@pavilion/testing-server';

const HOUR = 3_600_000;

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

/** Keeps these signed in meanwhile, and ends with a run of every hourly job. */
async function passDays(days: number, ...present: Client[]) {
  for (let left = days; left > 0; left -= 29) {
    await server.clock.jump(Math.min(left, 29) * DAY - HOUR);
    await server.clock.jump(HOUR);
    for (const client of present) await client.ok('get', '/profile');
  }
}

async function count(table: string, where = sql`true`) {
  const [row] = await rowsOf(
    server.database.db,
    sql<{ count: number }>`select count(*)::int from ${sql.table(table)} where ${where}`,
  );
  return row!.count;
}

const statusesOf = (player: Client, ids: number[]) =>
  Promise.all(ids.map(async (id) => (await player.get(`/uploads/${id}`)).status));

/** As if the player's files so far had all been this large. */
const inflate = (playerId: number, megabytes: number) =>
  sql`update uploads set size_bytes = ${megabytes * 2 ** 20} where player_id = ${playerId}`.execute(
    server.database.db,
  );

test("a cancelled deposit's file goes after 7 days, a declined or expired one's after 90, and an approved one's never", async () => {
  const [player, staff] = [await registeredPlayer(server), await server.staff()];
  const sent = [];
  for (let index = 0; index < 4; index++) sent.push((await deposit(player)).data);
  const [cancelled, declined, , approved] = sent;
  await player.ok('post', '/deposit/cancel', { id: cancelled.id });
  await staff.ok('post', `/admin/deposits/${declined.id}/decline`, { reason: 'No such payment' });
  await staff.ok('post', `/admin/deposits/${approved.id}/approve`, {});
  const files = sent.map(({ imageId }) => imageId);

  await passDays(6);
  expect(await statusesOf(player, files)).toEqual([200, 200, 200, 200]);
  await passDays(1);
  expect(await statusesOf(player, files)).toEqual([410, 200, 200, 200]);
  await passDays(82, player);
  expect(await statusesOf(player, files)).toEqual([410, 200, 200, 200]);
  await passDays(8, player);
  expect(await statusesOf(player, files)).toEqual([410, 410, 410, 200]);

  expect(await count('uploads', sql`player_id = ${player.id} and sealed is not null`)).toBe(1);
  expect((await (await server.staff()).get(`/admin/uploads/payment/${files[0]}`)).code).toBe('FILE_REMOVED');
  expect(await statusesOf(await registeredPlayer(server), files)).toEqual([404, 404, 404, 404]);
  expect((await player.ok('get', '/deposit/get')).items).toHaveLength(4);
});

test('an account may hold 100 MB of payment files that were not accepted, and can still verify', async () => {
  const player = await registeredPlayer(server);
  const { data: first } = await deposit(player);
  await inflate(player.id, 100);
  expect((await deposit(player)).body).toMatchObject({
    code: 'FILE_QUOTA_REACHED',
    params: { megabytes: 100 },
  });
  expect((await player.ok('get', '/deposit/get')).items).toHaveLength(1);
  await verify(server, player);

  await (await server.staff()).ok('post', `/admin/deposits/${first.id}/approve`, {});
  await server.clock.jump(HOUR);
  const { data: second } = await deposit(player);
  await player.ok('post', '/deposit/cancel', { id: second.id });
  await inflate(player.id, 100);
  expect((await deposit(player)).code).toBe('FILE_QUOTA_REACHED');
  await passDays(7);
  expect((await deposit(player)).status).toBe(200);
});

test('documents that staff never decided on go after 90 days, and are asked for again', async () => {
  const [ignored, again, verified] = [
    await registeredPlayer(server),
    await registeredPlayer(server),
    await registeredPlayer(server),
  ];
  await sendKyc(ignored);
  await sendKyc(again);
  await verify(server, verified);
  const filesOf = async (player: Client) =>
    statusesOf(
      player,
      Object.values<{ id: number }>((await player.ok('get', '/kyc')).request.files).map(({ id }) => id),
    );
  const noFiles = { identityFront: undefined, identityBack: undefined, addressProof: undefined };

  await passDays(80, ignored, again, verified);
  expect((await sendKyc(again, noFiles)).status).toBe(200);
  await passDays(10);
  expect(await filesOf(ignored)).toEqual([410, 410, 410]);
  expect([...(await filesOf(again)), ...(await filesOf(verified))]).toEqual(Array(6).fill(200));
  expect((await sendKyc(ignored, noFiles)).code).toBe('FILE_MISSING');
  expect((await sendKyc(ignored)).status).toBe(200);
});

test('a refusal is replayed for two days, and a key that moved money for ever', async () => {
  const player = await registeredPlayer(server, { funds: 150 });
  const [market] = (await server.createMatch()).markets;
  const place = (key: string) =>
    player.post('/bet/match/odds', betOn(market!, 0, 'back', 3, 100), { 'idempotency-key': key });
  const [placed, refused] = [await place('placed'), await place('refused')];
  expect([placed.status, refused.code]).toEqual([200, 'INSUFFICIENT_FUNDS']);
  await server.credit(player.id, 1000);

  await passDays(1);
  expect((await place('refused')).body).toEqual(refused.body);
  await passDays(1, player);
  expect(await count('idempotency_keys', sql`player_id = ${player.id}`)).toBe(1);
  await passDays(400, player);
  expect((await place('placed')).body).toEqual(placed.body);
});

test('a guest goes with their session, unless a bet is open, and the books still add up', async () => {
  const [gone, waiting, present] = [
    await server.demoPlayer(),
    await server.demoPlayer(),
    await server.demoPlayer(),
  ];
  const [first, second] = (await server.createMatch(undefined, 2)).markets;
  await bet(gone, first!, 0, 'back', 3, 100);
  await bet(present, first!, 0, 'lay', 3, 100);
  await settle(await server.staff(), first!, 0);
  await bet(waiting, second!, 0, 'back', 3, 100);
  await bet(present, second!, 0, 'lay', 3, 100);
  await gone.ok('post', '/casino/play', {
    gameId: 'dice',
    stake: 10,
    choice: { side: 'under', target: 4950 },
  });
  await gone.ok('post', '/casino/favourites', { gameId: 'dice', isFavourite: true });
  await gone.ok('post', '/limits', { kind: 'loss', period: 'day', amount: 500 });
  await gone.ok('post', '/reality-check', { minutes: 30 });
  await gone.ok('post', '/time-out', { days: 1 });
  const remaining = async () =>
    (
      await rowsOf(server.database.db, sql<{ id: number }>`select id from players where is_demo order by id`)
    ).map(({ id }) => id);

  await passDays(29, present);
  expect(await remaining()).toEqual([gone.id, waiting.id, present.id]);
  await passDays(2, present);
  expect(await remaining()).toEqual([waiting.id, present.id]);
  for (const table of [
    'casino_seeds',
    'casino_favourites',
    'casino_recent_games',
    'player_limits',
    'review_checks',
  ])
    expect([table, await count(table, sql`player_id = ${gone.id}`)]).toEqual([table, 0]);

  const staff = await server.staff();
  await staff.ok('post', `/admin/markets/${first!.marketId}/resettle`, { void: true, reason: 'Abandoned' });
  await settle(staff, second!, 1);
  await server.clock.jump(HOUR);
  expect(await remaining()).toEqual([present.id]);
  const books = await staff.ok('get', '/admin/reports/reconciliation');
  expect(books.flatMap(({ checks }) => checks.filter(({ difference }) => difference !== 0))).toEqual([]);
});
