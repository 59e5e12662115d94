import { bonusCostsOf } from '../src';
import { wholeUnits } from '@pavilion/money';
import {
  bet,
  Client,
  type Member,
  registeredPlayer,
  settle,
  startTestServer,
  type TestServer,
  verify,
} from '@pavilion/testing-server';
import { sql } from 'kysely';
import {
  addOffer,
  approvedDeposit,
  claim,
  claimNew,
  claimOf,
  DAY,
  rollBack,
  stake,
  sweep,
  walletOf,
} from '@pavilion/testing-server/bonuses';
import { withdraw } from '@pavilion/testing-server/cashier';

// The locks are contended only on a PostgreSQL server. On the embedded database the same calls take turns.
const ROUNDS = process.env.PAVILION_FULL ? 25 : 3;

let server: TestServer;
let other: Awaited<ReturnType<TestServer['addNode']>>;
let player: Member;

beforeAll(async () => {
  server = await startTestServer();
  other = await server.addNode();
});
beforeEach(async () => void (player = await registeredPlayer(server, { funds: 1000 })));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const elsewhere = ({ brandId, token }: Client) => new Client(other.port, brandId, token);
const catchUpOnBoth = () =>
  Promise.all([server.services, other.services, server.services].map(({ bonus }) => bonus.catchUp()));
const cancel = (client: Client, claimId: number) => client.post('/bonus/claims/cancel', { claimId });
const noticeCodes = async () =>
  (await server.services.notifications.notificationsOf(player.id)).map(({ code }) => code).sort();

test('a claim is locked, and real rounds release it part by part', async () => {
  const made = await claimNew(server, player, { amount: 10, rollover: 3, parts: 3 });
  expect(made).toMatchObject({
    name: 'Test offer',
    code: expect.stringMatching(/^TEST/),
    type: 'code',
    amount: 10,
    parts: 3,
    rolloverAmount: 30,
    status: 'active',
    activated: true,
    expires: new Date(server.clock.now() + 7 * DAY).toISOString(),
  });
  expect(await walletOf(player)).toMatchObject({ cash: 1000, balance: 1000, coins: 10, sports: 0 });
  const roll = async (units: number) => {
    await player.ok('post', '/casino/play', {
      gameId: 'dice',
      stake: units,
      choice: { side: 'under', target: 4950 },
    });
    const before = await walletOf(player);
    await sweep(server);
    return (await walletOf(player)).cash - before.cash;
  };
  expect(await roll(9)).toBe(0);
  expect(await roll(6)).toBeCloseTo(3.33);
  expect((await player.ok('get', '/bonus/claims/parts')).items).toEqual([
    { number: 1, amount: 3.33, rolloverAmount: 10, staked: 10, status: 'released' },
    { number: 2, amount: 3.33, rolloverAmount: 10, staked: 5, status: 'locked' },
    { number: 3, amount: 3.34, rolloverAmount: 10, staked: 0, status: 'locked' },
  ]);
  expect(await roll(100)).toBeCloseTo(6.67);
  expect((await player.ok('get', '/bonus/claims')).items).toMatchObject([
    { status: 'completed', activated: false, staked: 30, locked: 0 },
  ]);
  expect(await player.ok('get', '/bonus/claims/stats')).toMatchObject({
    claims: 1,
    completed: 1,
    totalReleased: 10,
    active: null,
  });
  expect(await noticeCodes()).toEqual(['BONUS_COMPLETED', 'BONUS_PART_RELEASED']);
});

test('weights, minimum odds, the largest stake and the product decide what counts', async () => {
  const { id } = await claimNew(server, player, {
    rollover: 50,
    weights: { blackjack: 10, roulette: 50, slots: 5 },
    minOdds: 1.5,
    maxStake: 200,
  });
  const cases = [
    [100, { oddsHundredths: 150n }, 100],
    [100, { oddsHundredths: 149n }, 0],
    [900, {}, 200],
    [900, { game: 'blackjack-vip', oddsHundredths: null }, 20],
    [100, { game: 'live-roulette', qualifying: wholeUnits(30) }, 15],
    [100, { game: 'sun-temple' }, 5],
    [100, { game: 'not-one-of-ours' }, 0],
    [100, { product: 'provider', game: 'studio:game' }, 100],
    [100, { product: 'sportsbook' }, 0],
  ] as const;
  let total = 0;
  for (const [units, differences, counts] of cases) {
    await stake(server, player, units, differences);
    await catchUpOnBoth();
    expect((await claimOf(player, id)).staked).toBe((total += counts));
  }
});

test('a round or a market that was opened before the claim does not count', async () => {
  const [market] = (await server.createMatch()).markets;
  await bet(await registeredPlayer(server), market!, 0, 'lay', 2, 100);
  await bet(player, market!, 0, 'back', 2, 100);
  await server.clock.jump(1000);
  const { id } = await claimNew(server, player, { product: 'sports' });
  await settle(await server.staff(), market!, 1);
  await sweep(server);
  expect(await claimOf(player, id)).toMatchObject({ staked: 0 });
  await cancel(player, id);

  const round = await player.ok('post', '/casino/play', {
    gameId: 'mines',
    stake: 100,
    choice: { mines: 24 },
  });
  await server.clock.jump(1000);
  const second = await claimNew(server, player);
  expect(
    await player.ok('post', '/casino/act', {
      roundId: round.roundId,
      step: round.step,
      action: { type: 'pick', tile: 0 },
    }),
  ).toMatchObject({ status: 'settled' });
  await sweep(server);
  expect(await claimOf(player, second.id)).toMatchObject({ staked: 0 });
});

test('expiry removes only what is locked, once, and a stake settled in time counts however late it is read', async () => {
  const { id } = await claimNew(server, player, { days: 1 });
  await stake(server, player, 50);
  await server.clock.jump(DAY - 1000);
  await stake(server, player, 50);
  await stake(server, player, 50, { settledAt: new Date(server.clock.now() + 1000) });
  await sweep(server);
  await catchUpOnBoth();
  expect(await claimOf(player, id)).toMatchObject({
    status: 'expired',
    released: 50,
    forfeited: 50,
    locked: 0,
  });
  expect(await walletOf(player)).toMatchObject({ cash: 1050, coins: 0 });
  expect((await noticeCodes()).filter((code) => code === 'BONUS_EXPIRED')).toHaveLength(1);
});

test('cancelling keeps what was earned a moment before, and happens once', async () => {
  const { id } = await claimNew(server, player);
  await stake(server, player, 60);
  const answers = await Promise.all([player, elsewhere(player)].map((client) => cancel(client, id)));
  expect(answers.map(({ data, code }) => data?.status ?? code).sort()).toEqual([
    'BONUS_NOT_ACTIVE',
    'cancelled',
  ]);
  await stake(server, player, 500);
  await sweep(server);
  expect(await claimOf(player, id)).toMatchObject({ released: 25, forfeited: 75, staked: 60 });
  expect(await walletOf(player)).toMatchObject({ cash: 1025, coins: 0 });
});

test('resettling a market after a release takes back, and pays again, just the difference', async () => {
  const [staff, [market]] = [await server.staff(), (await server.createMatch()).markets];
  const { id } = await claimNew(server, player, { product: 'sports' });
  await bet(await registeredPlayer(server), market!, 0, 'lay', 1.5, 200);
  await bet(player, market!, 0, 'back', 1.5, 200);
  const resettle = async (result: object) => {
    await staff.ok('post', `/admin/markets/${market!.marketId}/resettle`, { ...result, reason: 'Corrected' });
    await sweep(server);
  };
  const winner = (index: number) => ({ winners: [market!.runners[index]!.selectionId] });

  await settle(staff, market!, 1);
  await sweep(server);
  expect(await walletOf(player)).toMatchObject({ cash: 900, sports: 0, wicket: 40 });
  // Of 200 risked and 100 won, the smaller counts. Commission is 5.
  await resettle(winner(0));
  expect(await claimOf(player, id)).toMatchObject({ status: 'active', staked: 100, released: 50 });
  expect(await walletOf(player)).toMatchObject({ cash: 1145, sports: 50, wicket: 20 });
  await resettle({ void: true });
  expect(await walletOf(player)).toMatchObject({ cash: 1000, sports: 100, wicket: 0 });
  await server.clock.jump(8 * DAY);
  await (
    await server.staff()
  ).ok('post', `/admin/markets/${market!.marketId}/resettle`, { ...winner(1), reason: 'Corrected again' });
  await sweep(server);
  expect(await claimOf(player, id)).toMatchObject({ status: 'completed', released: 100 });
  expect(await walletOf(player)).toMatchObject({ cash: 900, sports: 0 });
});

test('a rollback takes a part back from a finished bonus without touching the next one', async () => {
  const from = server.clock.date();
  const first = await claimNew(server, player);
  await stake(server, player, 150, { product: 'provider' });
  const last = await stake(server, player, 50, { product: 'provider' });
  await sweep(server);
  const second = await claimNew(server, player, { amount: 40 });
  await rollBack(server, last);
  await rollBack(server, last);
  await sweep(server);
  expect(await claimOf(player, first.id)).toMatchObject({ status: 'reversed', released: 75, forfeited: 25 });
  expect(await claimOf(player, second.id)).toMatchObject({ status: 'active', staked: 0 });
  expect(await walletOf(player)).toMatchObject({ cash: 1075, coins: 40 });
  const costs = await bonusCostsOf(server.database.db, [player.id], {
    from,
    until: new Date(server.clock.now() + 1),
  });
  expect(costs.get(player.id)).toBe(wholeUnits(75));
});

test('of claims made at once on two nodes, one succeeds, and a repeated key gets the same claim', async () => {
  const [a, b] = [await addOffer(server), await addOffer(server)];
  for (let round = 0; round < ROUNDS; round++) {
    player = await registeredPlayer(server);
    const answers = await Promise.all(
      [player, elsewhere(player)].flatMap((client) => [claim(client, a.code), claim(client, b.code)]),
    );
    const made = answers.filter(({ status }) => status === 200);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409]);
    expect((await walletOf(player)).coins).toBe(100);
    await cancel(player, made[0]!.data.id);
  }
  const { code } = await addOffer(server);
  const repeats = await Promise.all(
    [player, elsewhere(player)].map((client) => claim(client, code, { 'idempotency-key': 'same' })),
  );
  expect(repeats.map(({ status }) => status)).toEqual([200, 200]);
  expect(repeats[0]!.data).toEqual(repeats[1]!.data);
});

test('the last claim of a limited offer goes to one of two players', async () => {
  const [{ code }, rival] = [await addOffer(server, { maxClaims: 1 }), await registeredPlayer(server)];
  const answers = await Promise.all([claim(player, code), claim(elsewhere(rival), code)]);
  expect(answers.map(({ data, code }) => data?.status ?? code).sort()).toEqual(['BONUS_RAN_OUT', 'active']);
});

test('a job that dies halfway pays nothing, and then several at once pay once', async () => {
  const { id } = await claimNew(server, player);
  await stake(server, player, 100);
  // Points are written last, after the parts have been posted.
  const { db } = server.database;
  await sql`create trigger dying before insert on loyalty_accounts for each statement execute function refuse_change()`.execute(
    db,
  );
  await expect(server.services.bonus.catchUp()).rejects.toThrow();
  await sql`drop trigger dying on loyalty_accounts`.execute(db);
  expect(await walletOf(player)).toMatchObject({ cash: 1000, coins: 100, wicket: 0 });
  expect(await server.audit()).toEqual([]);

  await catchUpOnBoth();
  await server.restart();
  await sweep(server);
  expect(await claimOf(player, id)).toMatchObject({ staked: 100, released: 50 });
  expect(await walletOf(player)).toMatchObject({ cash: 1050, coins: 50, wicket: 20 });
  expect(await noticeCodes()).toEqual(['BONUS_PART_RELEASED']);
});

test('an exclusion stops the active bonus, and closes offers and points', async () => {
  const { id } = await claimNew(server, player, { rollover: 20 });
  await stake(server, player, 500);
  await sweep(server);
  await player.ok('post', '/self-exclusion', { months: 6 });
  await server.clock.jump(60_000);
  expect(await server.services.ledger.walletState(player.id)).toMatchObject({
    cash: 1025,
    coins: 0,
    wicket: 100,
  });
  const { token } = await server
    .visitor()
    .ok('post', '/login', { username: player.username, password: player.password });
  const again = server.visitor().as(token);
  expect(await claimOf(again, id)).toMatchObject({ status: 'stopped', forfeited: 75 });
  expect(await again.ok('get', '/bonus/offers')).toMatchObject({ items: [], isOnBreak: true });
  for (const answer of [
    await claim(again, 'STARTER'),
    await again.get('/bonus/offers/STARTER'),
    await again.post('/loyalty/convert'),
  ])
    expect(answer.code).toBe('BONUS_ON_BREAK');
});

test('the audit finds a claim that disagrees with the wallet', async () => {
  const { id } = await claimNew(server, player);
  const shift = (by: bigint) =>
    sql`update bonus_claims set released = released + ${by} where id = ${id}`.execute(server.database.db);
  await shift(1000n);
  expect(await server.audit()).toEqual([
    expect.stringContaining(`locked bonus of player ${player.id}`),
    expect.stringContaining(`bonus claim ${id}`),
  ]);
  await shift(-1000n);
});

test('a claim is refused if it would give another sum than the player saw', async () => {
  const { code } = await addOffer(server, { amount: null, percent: 10, cap: 500, minDeposit: 100 });
  await approvedDeposit(server, player, 200);
  const { revision, claimable } = await player.ok('get', `/bonus/offers/${code}`);
  await approvedDeposit(server, player, 3000);
  expect((await player.post('/bonus/claims', { code, revision, amount: claimable })).code).toBe(
    'BONUS_TERMS_CHANGED',
  );
  expect(await player.ok('post', '/bonus/claims', { code, revision, amount: 300 })).toMatchObject({
    amount: 300,
  });
});

test('a withdrawal leaves a bonus as it is, so it needs no warning', async () => {
  await verify(server, player);
  const { id } = await claimNew(server, player);
  expect((await withdraw(player, 1000)).status).toBe(200);
  await sweep(server);
  expect(await claimOf(player, id)).toMatchObject({ status: 'active', locked: 100 });
});
