import { DAY_MS, HOUR_MS } from '@pavilion/contract';
import { rowsOf } from '@pavilion/database';
import {
  bet,
  betRate,
  type Client,
  createFullMatch,
  MEMBER_PASSWORD,
  picture,
  quoteRates,
  registeredPlayer,
  sendKyc,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';
import { claimNew, stake } from '@pavilion/testing-server/bonuses';
import { BANK } from '@pavilion/testing-server/cashier';
import { sql } from 'kysely';
import { fairChanceOf } from '../src/exchange/fair-chance';
import { riskMigrations } from '../src/migrations';
import { after, readUnread } from '../src/scan/cursor';
import { alertsOf, type Details, payIn, payOut, resident, trade } from './town';

let server: TestServer;
let staff: Client;
let alphaOnly: Client;
beforeAll(async () => {
  server = await startTestServer();
  staff = await server.staff();
  await server.services.staff.accounts.add('carla', MEMBER_PASSWORD, {
    roles: ['compliance'],
    brandIds: ['alpha'],
  });
  alphaOnly = server
    .visitor()
    .as(
      (await server.visitor().ok('post', '/admin/login', { username: 'carla', password: MEMBER_PASSWORD }))
        .token,
    );
});
afterAll(() => server.stop());

const two = async (first?: Details, second = first) =>
  [await resident(server, first), await resident(server, second)] as const;
const newMarket = async (runners?: string[]) => (await server.createMatch(runners)).markets[0]!;
const review = (id: number, body?: object, by = staff) =>
  by.post(`/admin/alerts/${id}/review`, { outcome: 'cleared', reason: 'Looked', ...body });
const run = (query: ReturnType<typeof sql<any>>) => rowsOf(server.database.db, query);
const isHolding = ({ players }: { players: { isHeld: boolean }[] }) => players.map(({ isHeld }) => isHeld);

describe('linked accounts', () => {
  it.each<[string, Details, Details, boolean]>([
    ['mailbox', { email: 'Ravi.K+bets@GoogleMail.com' }, { email: 'ravik@gmail.com' }, true],
    ['document number', { documentNumber: 'ab 123-456' }, { documentNumber: 'AB123456' }, true],
    [
      'name and home address',
      { fullName: 'Zoé Roy', address: '4, Hill Street' },
      { fullName: 'ROY zoe', address: '4 hill st.', dateOfBirth: '1991-02-02' },
      false,
    ],
    ['browser', { device: 'one tablet' }, { device: 'one tablet' }, false],
  ])('by %s', async (noun, first, second, isHeld) => {
    const [a, b] = await two(first, second);
    const alerts = await alertsOf(server, a);
    expect(alerts).toMatchObject([
      {
        kind: 'linked_accounts',
        playerIds: [a.id, b.id],
        evidence: expect.stringContaining(`the same ${noun} as`),
      },
    ]);
    expect(isHolding(alerts[0]!)).toEqual([isHeld, isHeld]);
  });

  it('are not a household, neighbours on a network, or dots outside Gmail', async () => {
    const home = { address: '9 Lake View', network: '203.0.113.9' };
    const [a] = await two({ ...home, email: 'jo.ann@example.com' }, { ...home, email: 'joann@example.com' });
    expect(await alertsOf(server, a)).toEqual([]);
  });

  it('are told by the cookie of a browser, and by nothing that every local account shares', async () => {
    const [a, b] = [await registeredPlayer(server), await registeredPlayer(server)];
    expect(await alertsOf(server, a)).toEqual([]);
    const cookie = (await server.visitor().post('/login', a)).headers['set-cookie'].find((each: string) =>
      each.startsWith('device='),
    );
    await server.visitor().post('/login', b, { cookie: cookie.split(';')[0] });
    expect(await alertsOf(server, a)).toMatchObject([{ playerIds: [a.id, b.id] }]);
  });

  it('hold a payout that no scan has seen yet, until a review, and return only on a new sign', async () => {
    const [a, b] = await two({ upiId: 'Shared@bank' }, { upiId: 'shared@BANK' });
    await payOut(a, 100);
    const { id } = await payOut(b, 100);
    const held = await staff.post(`/admin/withdrawals/${id}/approve`);
    expect([held.status, held.body.message]).toEqual([409, expect.stringContaining('Linked accounts')]);
    await bet(b, await newMarket(), 0, 'back', 2, 10);

    const [alert] = await alertsOf(server, a);
    expect(alert!.findings[0]!.records).toContainEqual({ kind: 'withdrawal', id, playerId: b.id });
    const answers = await Promise.all([review(alert!.id), review(alert!.id)]);
    expect(answers.map(({ code }) => code).sort()).toEqual(['ALERT_ALREADY_REVIEWED', undefined]);
    await staff.ok('post', `/admin/withdrawals/${id}/approve`);
    const { items } = await staff.ok('get', `/admin/log?search=alerts/${alert!.id}/review`);
    expect(items).toContainEqual(
      expect.objectContaining({ outcome: 'done', reason: 'Looked', playerId: a.id }),
    );

    await payOut(a, 100);
    for (const { id } of [a, b])
      await server.services.risk.noteSignIn(id, { device: `own ${id}`, network: '203.0.113.50' });
    expect(await alertsOf(server, a)).toEqual([]);
    for (const { id } of [a, b])
      await server.services.risk.noteSignIn(id, { device: 'a laptop', network: '203.0.113.50' });
    expect(await alertsOf(server, a)).toHaveLength(1);
  });

  it('join one alert, are found from what an earlier release stored, and leave nothing in the clear', async () => {
    const group = await two();
    const third = await resident(server);
    for (const player of [...group, third]) await player.ok('post', '/bank', BANK);
    expect(await alertsOf(server, third)).toMatchObject([
      { playerIds: [...group, third].map(({ id }) => id) },
    ]);
    for (const table of ['alerts', 'account_marks', 'risk_progress'])
      await run(sql`delete from ${sql.table(table)}`);
    expect(await alertsOf(server, third)).toMatchObject([
      { findings: [{ text: expect.stringContaining('payout account') }] },
    ]);
    const stored = JSON.stringify([
      await run(sql`select * from account_marks`),
      await run(sql`select * from alerts`),
    ]);
    expect(stored).not.toMatch(/34567890|ab123456|ravik|resident|203\.0/i);
  });

  it('show one brand’s staff nothing of the other’s player, and hold nobody for being on two brands', async () => {
    const [a, b] = await two({ email: 'both@example.org' }, { email: 'both@example.org', brandId: 'beta' });
    const [{ id, ...alert }] = (await alertsOf(server, a)) as any;
    expect(isHolding(alert)).toEqual([false, false]);
    const seen = await alphaOnly.ok('get', `/admin/alerts/${id}`);
    expect(seen).toMatchObject({ playerIds: [a.id], hiddenPlayers: 1 });
    const exported = (await alphaOnly.get('/admin/alerts/export')).body;
    const port = await server.services.risk.alerts.openAmong(server.database.db, [a.id]);
    for (const text of [JSON.stringify(seen), exported, port.get(a.id)![0]!.evidence]) {
      expect(text).toMatch(/player of another brand/);
      expect(text).not.toContain(b.username);
    }
    expect((await alphaOnly.ok('get', `/admin/alerts?playerId=${b.id}`)).items).toEqual([]);
    expect((await review(id, {}, alphaOnly)).code).toBe('ALERT_SPANS_BRANDS');
  });
});

test('an identity check warns of a number and of a file that another account sent', async () => {
  const [first, second] = [await registeredPlayer(server), await registeredPlayer(server)];
  const files = async (colour: string) => ({
    identityFront: await picture(),
    identityBack: await picture({ colour }),
    addressProof: await picture({ colour }),
  });
  const earlier = (await sendKyc(first, { documentNumber: 'ZZ-99887', ...(await files('red')) })).data.request
    .id;
  const later = (await sendKyc(second, { documentNumber: 'zz99887', ...(await files('blue')) })).data.request
    .id;
  const by = [{ playerId: first.id, username: first.username, brandId: 'alpha', requestId: earlier }];
  expect((await staff.ok('get', `/admin/kyc/${later}/seen-before`)).items).toEqual([
    { field: 'documentNumber', by, hiddenPlayers: 0 },
    { field: 'identityFront', by, hiddenPlayers: 0 },
  ]);
});

describe('money passed', () => {
  it('shows 4,000 at 1.01 before the result, once across nodes, and again only for new trades', async () => {
    const [[a, b], market, node] = [await two(), await newMarket(), await server.addNode()];
    const { betId } = await trade(market, 0, a, b, 1.01, 4000);
    await Promise.all([node, server].map(({ services }) => services.risk.alerts.catchUp()));
    const alerts = await alertsOf(server, a);
    await node.stop();
    expect(alerts).toMatchObject([{ kind: 'money_passed', playerIds: [a.id, b.id], revision: 0 }]);
    const [{ id, evidence, findings }] = alerts as any;
    expect(evidence).toContain(`${a.username} passed about 1,980.00 to ${b.username}`);
    expect(findings[0].records).toContainEqual({ kind: 'bet', id: betId, playerId: a.id });

    await settle(staff, market, 1);
    expect((await alertsOf(server, a))[0]!.evidence).toContain(
      `${a.username} lost 4,000.00 to ${b.username}`,
    );
    expect((await review(id, { revision: 0 })).code).toBe('ALERT_CHANGED');
    expect((await review(id, { revision: 1 })).status).toBe(200);
    await trade(await newMarket(), 0, a, b, 2, 50);
    expect(await alertsOf(server, a)).toEqual([]);
    await trade(await newMarket(), 0, b, a, 1000, 4);
    expect(await alertsOf(server, a)).toHaveLength(1);
  });

  it('follows a cross-match of three runners, whose bets show each other', async () => {
    const [[a, b], c, market] = [
      await two({}, { brandId: 'beta' }),
      await resident(server),
      await newMarket(['Home', 'Away', 'Draw']),
    ];
    const away = await bet(b, market, 1, 'back', 100, 40);
    await bet(c, market, 2, 'back', 1000, 4);
    const home = await bet(a, market, 0, 'back', 1.01, 3000);
    expect(home.matchedStake).toBe(3000);
    expect((await alertsOf(server, b))[0]).toMatchObject({
      playerIds: [a.id, b.id],
      evidence: expect.stringContaining('cross-match'),
    });

    const partiesOf = async (betId: number, by = staff) =>
      (await by.ok('get', `/admin/bets/${betId}`)).counterparties;
    expect(await partiesOf(home.betId)).toMatchObject([
      { bet: { playerId: b.id }, isCross: true, odds: 100 },
      { bet: { playerId: c.id }, odds: 1000 },
    ]);
    expect(await partiesOf(away.betId)).toMatchObject([
      { bet: { betId: home.betId, selectionName: 'Home' }, odds: 1.01 },
    ]);
    expect(await partiesOf(home.betId, alphaOnly)).toMatchObject([
      { party: 'hidden', bet: null },
      { party: 'player' },
    ]);
    const bettors = async (by: Client) =>
      (await by.ok('get', `/admin/markets/${market.marketId}/bets`)).items.map(({ playerId }) => playerId);
    expect([await bettors(staff), await bettors(alphaOnly)]).toEqual([
      [a.id, c.id, b.id],
      [a.id, c.id],
    ]);
  });

  it('shows fair odds only once the two turn out to be linked', async () => {
    const [a, b] = await two({ upiId: 'purse@bank' });
    await trade(await newMarket(), 0, a, b, 2, 4000);
    expect(await alertsOf(server, a)).toEqual([]);
    for (const player of [a, b]) await payOut(player, 100);
    expect((await alertsOf(server, a, 'money_passed'))[0]!.evidence).toContain(
      'the same payout account, and put 4,000.00 at stake',
    );
  });
});

test('a bonus that a linked account hedges in another product shows when it is settled', async () => {
  const [[a, b], stranger, { odds, bookmaker }] = [
    await two({ device: 'one phone' }),
    await resident(server),
    await createFullMatch(staff),
  ];
  await claimNew(server, a, { product: 'sports' });
  await quoteRates(staff, bookmaker, [95, 100], [95, 100]);
  await trade(odds, 0, stranger, b, 2, 100);
  expect(await alertsOf(server, a, 'bonus_hedged')).toEqual([]);
  const { data } = await betRate(a, bookmaker, 0, 'back', 95, 100);
  await settle(staff, bookmaker, 0);
  const alerts = await alertsOf(server, a, 'bonus_hedged');
  expect(alerts).toMatchObject([
    { playerIds: [a.id, b.id], evidence: expect.stringContaining('could lose only 5.00') },
  ]);
  expect((await staff.ok('get', `/admin/bets/${data.betId}`)).counterparties).toMatchObject([
    { party: 'house', odds: 1.95, stake: 100 },
  ]);
  await review(alerts[0]!.id);
  await settle(staff, odds, 0);
  await trade(await newMarket(), 0, a, stranger, 2, 10);
  expect(await alertsOf(server, a, 'bonus_hedged')).toEqual([]);
});

test.each([
  { deposited: 5000, staked: 100, withdrawn: 4900, held: [[true]] },
  { deposited: 1000, staked: 0, withdrawn: 1000, held: [[false]] },
  { deposited: 5000, staked: 3000, withdrawn: 5000, held: [] },
  { deposited: 5000, staked: 0, withdrawn: 1000, held: [] },
])(
  'little play: $deposited in, $staked staked, $withdrawn out',
  async ({ deposited, staked, withdrawn, held }) => {
    const player = await resident(server, { funds: 0 });
    await payIn(server, player, deposited);
    if (staked) await stake(server, player, staked);
    await payOut(player, withdrawn);
    expect((await alertsOf(server, player, 'little_play')).map(isHolding)).toEqual(held);
  },
);

test('a day’s deposits above the threshold that staff set raise one alert', async () => {
  const thresholds = { largeDeposits: 3000, moneyPassed: 500, littlePlayHold: 2000 };
  await staff.ok('post', '/admin/alert-thresholds', { brandId: 'beta', thresholds });
  expect(
    (
      await staff.post('/admin/alert-thresholds', {
        brandId: 'beta',
        thresholds,
        seen: { largeDeposits: 10_000 },
      })
    ).code,
  ).toBe('CHANGED_MEANWHILE');
  const player = await resident(server, { brandId: 'beta' });
  await payIn(server, player, 3000);
  expect(await alertsOf(server, player)).toEqual([]);
  await payIn(server, player, 500);
  const alerts = await alertsOf(server, player);
  expect(alerts).toMatchObject([
    { kind: 'large_deposits', evidence: expect.stringContaining('3,500.00 in 2 deposits') },
  ]);
  await review(alerts[0]!.id);
  await payIn(server, player, 500);
  expect(await alertsOf(server, player)).toEqual([]);
});

test('a row that commits after a later one is still read, once', async () => {
  const read = (ids: number[], cursor = after(0)) =>
    readUnread(server.database.db, sql<{ id: number }>`select unnest(${ids}::int[]) as id`, cursor, {
      limit: 10,
      now: 0,
    });
  const first = await read([1, 5]);
  const second = await read([1, 3, 5, 6], first.cursor);
  const third = await read([1, 2, 3, 4, 5, 6], second.cursor);
  expect([second, third].map(({ rows }) => rows.map(({ id }) => id))).toEqual([
    [3, 6],
    [2, 4],
  ]);
  expect(third.cursor).toEqual(after(6));
});

test('in play a price is judged by the feed, and by what the book showed just before a wicket', () => {
  const [at, pool] = [new Date(60_000), 'PLAY/play'];
  const market = { runners: [{}, {}], inPlay: true, probabilities: [0.3, 0.7], result: null };
  const trade = {
    id: 1n,
    at,
    price: 150,
    runnerIndex: 0,
    market,
    backer: { pool },
    layer: { pool },
  } as never;
  const fairAfter = (shownAt: number, now: number) =>
    fairChanceOf(trade, { fills: [], shown: [{ at: new Date(shownAt), pool, prices: [1.6, 2.7] }], now });
  expect([fairAfter(55_000, 62_000), fairAfter(0, 62_000), fairAfter(0, 600_000)]).toEqual([
    { chance: 0.625, basis: 'feed' },
    { chance: 0.3, basis: 'feed' },
    undefined,
  ]);
});

test('the reviews of an earlier release become alerts, with their ids, figures and notes', async () => {
  const migrated = await server.database.transaction(async ({ db }) => {
    await sql
      .raw(
        `
      create schema earlier; set local search_path = earlier;
      create table player_reviews as select id, 4 as player_id, 'alpha' as brand_id, '[{"recent": 9}]'::jsonb as reasons,
        now() as opened_at, closed_at, closed_by, outcome
      from (values (3, now(), 'nina', 'Spoke'), (7, null, null, null)) as review(id, closed_at, closed_by, outcome);
      ${riskMigrations[0]!.sql}`,
      )
      .execute(db);
    const rows = await rowsOf(
      db,
      sql`select *, nextval('alerts_id_seq')::int as next from alerts order by id`,
    );
    await sql`drop schema earlier cascade`.execute(db);
    return rows;
  });
  const kept = { kind: 'sharp_rise', player_ids: [4], brand_ids: ['alpha'], rises: [{ recent: 9 }] };
  expect(migrated).toMatchObject([
    { ...kept, id: 3, reviewed_at: expect.any(Date), reviewed_by: 'nina', note: 'Spoke', next: 8 },
    { ...kept, id: 7, reviewed_at: null },
  ]);
});

test('a newcomer who deposits 1,000 is no sharp rise, nor is the same again each week', async () => {
  const [modest, heavy] = await two();
  const listed = async () =>
    (await staff.ok('get', '/admin/reviews?limit=100')).items
      .map(({ playerId }) => playerId)
      .filter((id: number) => id >= modest.id);
  await payIn(server, heavy, 6000);
  for (let week = 0; week < 2; week++) {
    await payIn(server, modest, 1000);
    await server.clock.jump(7 * HOUR_MS);
    expect(await listed()).toEqual([heavy.id]);
    if (week === 0)
      expect(await alertsOf(server, heavy)).toMatchObject([
        { kind: 'sharp_rise', players: [{ isHeld: false }] },
      ]);
    await server.clock.jump(7 * DAY_MS);
    staff = await server.staff();
  }
});
