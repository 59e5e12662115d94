import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { FIGURES, MOVEMENTS, REPORT_FIGURES } from '@pavilion/contract/reports';
import { cashOf, house } from '@pavilion/ledger';
import { wholeUnits } from '@pavilion/money';
import { type Client, startTestServer, testBrand, type TestServer } from '@pavilion/testing-server';
import { sql } from 'kysely';
import { between, figuresOf, type Line, statementOf, type Zone, ZONES } from './model';
import { BEGINS, liveAMonth } from './seeded-month';

const OCTOBER = 'from=2030-10-01&to=2030-10-31';

let server: TestServer;
let admin: Client;
let diary: Line[];
const zones: Record<string, Zone> = { alpha: 'Europe/Paris', beta: 'Asia/Kathmandu' };

const report = (path: string) => admin.ok('get', `/admin/reports/${path}`);
const linesOf = (brandId: string) => diary.filter((line) => line.brandId === brandId);
const inOctober = (brandId: string) => between(linesOf(brandId), zones[brandId]!, '2030-10-01', '2030-10-31');

/** Other suites' transactions on a shared server can hold the horizon back for a moment. */
async function storeEverything() {
  const behind = sql`select from report_cursors where posting_id < (select max(id) from postings)`;
  do await server.services.backoffice.addUp();
  while ((await behind.execute(server.database.db)).rows.length > 0);
}

beforeAll(async () => {
  server = await startTestServer({
    startAt: BEGINS,
    brands: [
      testBrand('alpha', { defaultPhoneCountry: 'FR' }),
      testBrand('beta'),
      testBrand('gamma', { currency: 'GEMS', phoneCountries: 'india' }),
    ],
  });
  await (await server.staff()).ok('post', '/admin/brands/beta/settings', { timeZone: ' asia/katmandu' });
  // The last days are left out of the stored totals.
  const count = process.env.PAVILION_FULL ? 200 : 20;
  diary = await liveAMonth(
    server,
    count,
    async (step) => step % 9 === 0 && step < count + 12 && storeEverything(),
  );
  admin = await server.staff();
}, 120_000);
afterAll(() => server.stop());

async function expectTheModel() {
  for (const brandId of ['alpha', 'beta']) {
    const own = zones[brandId]!;
    const periods = [
      ...Object.keys(ZONES).map((zone) => [zone as Zone, '2030-10-01', '2030-10-31'] as const),
      [undefined, '2030-10-27', '2030-10-27'] as const,
      [undefined, '2030-11-01', '2030-12-31'] as const,
    ];
    for (const [zone, from, to] of periods) {
      const { opening, movements, closing } = await report(
        `balances?brandId=${brandId}&from=${from}&to=${to}${zone ? `&timeZone=${zone}` : ''}`,
      );
      const byKind = Object.fromEntries(movements.map(({ kind, amount }) => [kind, amount]));
      expect({ zone, opening, movements: byKind, closing }).toEqual({
        zone,
        ...statementOf(linesOf(brandId), zone ?? own, from, to),
      });
    }

    const { days, books } = await report(`daily?brandId=${brandId}&${OCTOBER}`);
    expect(books[0].brands).toEqual([
      {
        brandId,
        timeZone: own,
        totals: figuresOf(inOctober(brandId), REPORT_FIGURES.daily),
        days: days.map((day) => figuresOf(between(linesOf(brandId), own, day, day), REPORT_FIGURES.daily)),
      },
    ]);
  }

  const both = [...inOctober('alpha'), ...inOctober('beta')];
  const matching = (names: readonly string[], key: keyof Line, value: unknown) =>
    figuresOf(
      both.filter((line) => line[key] === value),
      names,
    );
  const breakdown = (path: string) => report(`${path}&book=PLAY-play&${OCTOBER}`);
  const byId = async (by: string) =>
    Object.fromEntries((await breakdown(`revenue?by=${by}`)).map((row) => [row.id, row]));
  const [exchange, casino] = ['exchange', 'casino'].map((id) =>
    expect.objectContaining(matching(REPORT_FIGURES.revenue, 'product', id)),
  );
  expect(await byId('product')).toEqual({ exchange, casino });
  expect(await byId('sport')).toEqual({ cricket: exchange });
  expect(await byId('game')).toEqual({ limbo: casino });

  const first = await breakdown('players?limit=3');
  const players = [...first.items, ...(await breakdown(`players?cursor=${first.nextCursor}`)).items];
  expect(players).toHaveLength(4);
  expect(players).toMatchObject(
    players.map(({ playerId }) => matching(REPORT_FIGURES.players, 'playerId', playerId)),
  );
  expect(players).toEqual(players.toSorted((a, b) => b.revenue - a.revenue));

  const methods = await breakdown('payment-methods?');
  expect(methods.length).toBeGreaterThan(0);
  expect(methods).toMatchObject(
    methods.map(({ brandId }) => ({
      name: 'Paytm UPI',
      ...figuresOf(inOctober(brandId), REPORT_FIGURES.methods),
    })),
  );

  const checks = (await report('reconciliation')).flatMap((book) => book.checks);
  expect(checks.filter(({ difference }) => difference !== 0)).toEqual([]);
}

test('the seeded month has every sort of movement in it', () => {
  const kinds = new Set(
    [...inOctober('alpha'), ...inOctober('beta')].flatMap(({ kind, cash }) => (cash ? kind : [])),
  );
  expect(diary.some(({ figures }) => figures?.withdrawalCount === -1)).toBe(true);
  expect([...kinds]).toEqual(
    expect.arrayContaining(
      'deposit withdrawal withdrawal_return exchange_result exchange_reversal commission casino_stake casino_payout adjustment bonus_release affiliate_payout demo_credit'.split(
        ' ',
      ),
    ),
  );
});

test('the statement and every report equal the model, in zones with changing clocks and odd offsets', async () => {
  await expectTheModel();
  await storeEverything();
  await expectTheModel();
});

test('a new time zone recounts the past, and the figures are right meanwhile', async () => {
  zones.alpha = 'Australia/Lord_Howe';
  await admin.ok('post', '/admin/brands/alpha/settings', { timeZone: zones.alpha });
  await expectTheModel();
  await storeEverything();
  await expectTheModel();
});

test("today's statement closes on the wallets' cash, up to the second", async () => {
  await server.credit(diary[0]!.playerId, 12.34);
  const wallets = sql<{
    cash: string;
  }>`select (sum(cash) / 100000)::text as cash from wallets where brand_id = 'alpha'`;
  const statement = await report('balances?brandId=alpha&from=2030-11-01');
  expect(statement).toMatchObject({
    isOver: false,
    closing: Number((await wallets.execute(server.database.db)).rows[0]!.cash),
  });
  expect(statement.movements.at(-1)).toMatchObject({ kind: 'test_credit', amount: 12.34, group: 'other' });
});

test("a brand's zone is its first country's until staff choose one", async () => {
  await admin.ok('post', '/admin/brands/gamma/settings', { timeZone: 'Europe/Rome' });
  expect((await admin.ok('post', '/admin/brands/gamma/settings', { timeZone: null })).timeZone).toBe(
    'Asia/Kolkata',
  );
  expect(
    (await admin.post('/admin/brands/gamma/settings', { timeZone: 'Mars/Olympus' })).body.message,
  ).toMatch(/timeZone: must be a zone/);
});

test.each([
  ['balances', 'REPORT_BOOK_NEEDED'],
  ['players?book=EUR-real', 'REPORT_BOOK_NEEDED'],
  ['balances?brandId=nobody', 'NOT_FOUND'],
  ['balances?brandId=alpha&from=2030-10-02&to=2030-10-01', 'INVALID_REQUEST'],
  ['balances?brandId=alpha&from=2030-02-30', 'INVALID_REQUEST'],
  ['revenue?brandId=alpha&from=2020-01-01', 'REPORT_RANGE_INVALID'],
])('%s is refused with %s', async (path, code) => {
  expect((await admin.get(`/admin/reports/${path}`)).code).toBe(code);
});

test("the statement's export adds up, also with decimal commas", async () => {
  const { body } = await admin.get(`/admin/reports/balances/export?brandId=beta&${OCTOBER}&decimal=comma`);
  const amounts = body
    .trim()
    .split('\r\n')
    .slice(1)
    .map((line) => Number(line.split(';')[2].replace(',', '.')));
  const { opening, closing } = statementOf(linesOf('beta'), zones.beta!, '2030-10-01', '2030-10-31');
  expect([amounts[0], amounts.at(-1)]).toEqual([opening, closing]);
  expect(amounts.slice(0, -1).reduce((sum, amount) => sum + amount)).toBeCloseTo(closing);
});

test("the list of approved deposits has the days and the sum of the report's", async () => {
  const { items } = await admin.ok(
    'get',
    `/admin/deposits?status=approved&brandId=beta&limit=100&${OCTOBER}`,
  );
  expect(items.reduce((sum, { amount }) => sum + amount, 0)).toBe(
    figuresOf(inOctober('beta'), ['deposits']).deposits,
  );
});

test("every kind of entry on a player's statement has a line on the brand's", () => {
  const { kinds } = JSON.parse(
    readFileSync(new URL('../../../web/wallet/src/locales/en.json', import.meta.url), 'utf8'),
  );
  expect(MOVEMENTS.map(({ kind }) => kind).sort()).toEqual(Object.keys(kinds).sort());
});

test("the operators' guide defines each figure in the words of the pages", () => {
  const guide = readFileSync(
    new URL('../../../../docs/operators/keep-the-books.md', import.meta.url),
    'utf8',
  );
  expect(Object.values(FIGURES).filter(({ meaning }) => !guide.includes(meaning))).toEqual([]);
});

test('a posting that commits after a later one is not missed', async () => {
  // The embedded database has one connection, so nothing commits out of turn.
  if (!server.database.url) return;
  const [slow, quick] = [diary[0]!.playerId, (await server.demoPlayer('alpha')).id];
  const closing = async () => (await report('balances?brandId=alpha')).closing;
  const before = await closing();
  await server.services.ledger.once({ playerId: slow, idempotency: null }, async (_tx, wallets) => {
    const postings = [{ source: house('test'), destination: cashOf(slow), amount: wholeUnits(5) }];
    await wallets.post([wallets.entryFor(slow, 'late', 'adjustment', postings)]);
    await server.credit(quick, 2);
    await server.services.backoffice.addUp();
    return null;
  });
  await storeEverything();
  expect(await closing()).toBeCloseTo(before + 7);
});

describe('a long history', () => {
  const PATHS = [
    'daily?',
    'revenue?by=game',
    'players?',
    'payment-methods?',
    'balances?timeZone=Asia/Kolkata',
  ];
  const DAYS = 4;
  let written = 0;

  /** Lost rounds of dice by ten players, spread evenly over the days that end with 2029. Their wallets are not kept up. */
  async function addRounds(count: number, days: number) {
    const rounds = sql`(
      select 'old:' || n as key, 1000 + n % 10 as player_id, timestamptz '2030-01-01Z' - interval '1 day' * ${days} * (n - ${written}) / ${count} as at
      from generate_series(${written + 1}::int, ${written + count}::int) as n) as round`;
    written += count;
    await sql`
      with opened as (
        insert into wallets (player_id, brand_id, currency, money_mode) select n, 'gamma', 'GEMS', 'play' from generate_series(1000, 1009) as n on conflict do nothing),
      entries as (
        insert into ledger_entries (key, input_hash, kind, comment, created_at) select key, '', 'casino_stake', player_id, at from ${rounds} returning id, comment),
      posted as (
        insert into postings (entry_id, currency, money_mode, source, destination, amount)
        select id, 'GEMS', 'play', 'player:' || comment || ':cash', 'house:casino', 100000 from entries)
      insert into settled_wagers (player_id, brand_id, currency, money_mode, product, game, reference, revision, staked, risked, qualifying, result, commission, is_void, settled_at)
      select player_id, 'gamma', 'GEMS', 'play', 'casino', 'dice', key, 0, 100000, 100000, 0, -100000, 0, false, at from ${rounds}`.execute(
      server.database.db,
    );
  }

  /** By the database's own count, inside each report's snapshot. */
  async function rowsRead() {
    const { database } = server;
    const { snapshot } = database;
    const counted = sql<{
      rows: string;
    }>`select sum(seq_tup_read + coalesce(idx_tup_fetch, 0))::text as rows from pg_stat_xact_user_tables`;
    const counts: number[] = [];
    const spy = jest.spyOn(database, 'snapshot').mockImplementation((read) =>
      snapshot(async (db) => {
        const rows = async () => Number((await counted.execute(db)).rows[0]!.rows);
        const [before, result] = [await rows(), await read(db)];
        counts.push((await rows()) - before);
        return result;
      }),
    );
    for (const path of PATHS) await report(`${path}&brandId=gamma&from=2029-12-29&to=2029-12-31`);
    spy.mockRestore();
    return counts;
  }

  test('ten times as long, and busier, costs a report no more rows', async () => {
    // One in each quarter of an hour, the finest that is stored, so that no later round adds a row to these days.
    await addRounds(384, DAYS);
    await storeEverything();
    const small = await rowsRead();
    await addRounds(3456, 10 * DAYS);
    await storeEverything();
    const large = await rowsRead();
    expect(small).toHaveLength(PATHS.length);
    for (const [place, rows] of small.entries()) {
      expect(rows).toBeGreaterThan(0);
      expect(large[place]).toBeLessThanOrEqual(rows * 1.1);
    }
    expect((await report('balances?brandId=gamma')).closing).toBe(-3840);
  });

  test('that is being recounted is not added up by a report, which says how far it is', async () => {
    await sql`select setval(pg_get_serial_sequence('postings', 'id'), 60000)`.execute(server.database.db);
    await addRounds(1, 1);
    await admin.ok('post', '/admin/brands/gamma/settings', { timeZone: 'UTC' });
    expect((await admin.get('/admin/reports/daily')).code).toBe('REPORT_RECOUNTING');
    expect((await admin.get('/admin/reports/daily?brandId=alpha')).status).toBe(200);
    await storeEverything();
    expect((await report('daily?brandId=gamma&to=2029-12-31&days=366')).books[0].totals.revenue).toBe(3841);
  });
});
