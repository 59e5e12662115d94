import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '@pavilion/contract';
import { rowsOf } from '@pavilion/database';
import {
  bet,
  betFancy,
  betOn,
  betRate,
  betsOf,
  type Client,
  createFullMatch,
  moneyOf,
  quoteFancy,
  quoteRates,
  registeredPlayer,
  scratchFolder,
  sendKyc,
  settle,
  signInStaff,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { deposit, withdraw } from '@pavilion/testing-server/cashier';
import { verifyAs } from '@pavilion/testing-server/referrals';
import { fedMatch, place } from '@pavilion/testing-server/sportsbook';
import { sql } from 'kysely';
import { fullHistory, TRACES, ZOE, ZOE_KYC, ZOE_PAYOUT, ZOE_UTR } from './full-history';
import { NAMELESS_TABLES } from './nameless-tables';

const BRANDS = [
  testBrand('alpha'),
  testBrand('beta'),
  testBrand('cash', {
    moneyMode: 'real',
    currency: 'EUR',
    licence: 'Licensed by a test.',
    ownLegalPages: ['terms', 'privacypolicy'],
    allowedCountries: ['MT'],
    gateways: ['m_binance_tron'],
  }),
];
const ENV = { TRUST_PROXY: '127.0.0.1', COUNTRY_HEADER: 'CF-IPCountry' };

let server: TestServer;
/** What each sealed value holds, by the text that a table shows for it. */
const sealed = new Map<string, string>();

beforeAll(async () => {
  server = await startTestServer({ brands: BRANDS, env: ENV });
  const { vault } = server.pavilion.platform;
  const { sealText, seal } = vault;
  vault.sealText = (plain, label) => {
    const text = sealText(plain, label);
    sealed.set(text, plain);
    return text;
  };
  vault.seal = (plain, label) => {
    const bytes = seal(plain, label);
    sealed.set(bytes.toString('hex'), `${label} ${plain.toString('latin1', 0, 4)}`);
    return bytes;
  };
});
afterAll(() => server.stop());

const read = async (path: string) => (await server.staff()).ok('get', `/admin/${path}`);
const post = async (path: string, body: object = {}, key?: string) =>
  (await server.staff()).post(
    `/admin/${path}`,
    { reason: 'A test', ...body },
    key ? { 'idempotency-key': key } : {},
  );
const outcome = async (answer: Promise<{ code?: string }>) => (await answer).code ?? 'ok';
const select = <Row>(text: string) => rowsOf(server.database.db, sql.raw<Row>(text));

async function staffWith(role: string): Promise<Client> {
  const { data } = await post('staff', { username: role, roles: [role], brandIds: null, reason: undefined });
  return server.visitor().as(await signInStaff(server, role, data.password));
}

const opened = (text: string) =>
  text.replace(/[\w+/=]{40,}/g, (blob) => sealed.get(blob.replace(/^x/, '')) ?? sealed.get(blob) ?? '');

async function rowsMatching(pattern: RegExp) {
  const found: string[] = [];
  for (const { name } of await select<{ name: string }>(
    'select tablename::text as name from pg_tables where schemaname = current_schema()',
  ))
    for (const { row } of await select<{ row: string }>(`select to_jsonb(t)::text as row from ${name} t`))
      if (pattern.test(opened(row))) found.push(`${name}: ${opened(row)}`);
  return found;
}

describe('a player with a full history', () => {
  let history: Awaited<ReturnType<typeof fullHistory>>;
  const timeline = (query = '') => read(`players/${history.zoe.id}/timeline?${query}`);
  beforeAll(async () => {
    history = await fullHistory(server);
  });

  test('has all of it on a timeline, whose pages join up though every event is at one moment', async () => {
    const { items, kinds } = await timeline('limit=100');
    expect(new Set(items.map(({ kind }) => kind))).toEqual(new Set(kinds));
    expect(items.at(-1).title).toBe('Registered');
    expect(items).toEqual(
      expect.arrayContaining(
        [
          { title: 'Deposit approved', amount: 5000, by: 'admin', detail: expect.stringContaining(ZOE_UTR) },
          {
            title: 'Exchange bet placed',
            amount: 100,
            detail: 'North v South, Match Odds · Back North at 2',
          },
          { title: 'Withdrawal sent', detail: expect.stringContaining(ZOE_PAYOUT) },
          { title: 'Bet lost', amount: -60 },
          { title: 'Bonus granted', amount: 20 },
          { title: 'Verified details corrected', detail: 'Home address was 41 Vexillum Crescent, Pune' },
          { title: 'Email corrected', detail: 'Was old@quillmail.example' },
          { kind: 'staff', detail: 'Zoë asked · percent: 50' },
        ].map((event) => expect.objectContaining(event)),
      ),
    );
    let page = await timeline('limit=17');
    const paged = [...page.items];
    while (page.nextCursor)
      paged.push(...(page = await timeline(`limit=17&cursor=${page.nextCursor}`)).items);
    expect(paged).toEqual(items);
    expect((await timeline('kind=note')).items).toEqual(items.filter(({ kind }) => kind === 'note'));
    expect((await timeline('to=2029-12-31')).items).toEqual([]);
    expect((await timeline('from=2031-01-01')).items).toEqual([]);
  });

  test('shows support none of what only compliance may read', async () => {
    const path = `/admin/players/${history.zoe.id}/timeline?limit=100`;
    const support = await staffWith('support');
    const { items, kinds } = await support.ok('get', path);
    const hidden = ['kyc', 'protection', 'staff', 'alert'];
    expect([...kinds, ...items.map(({ kind }) => kind)].filter((kind) => hidden.includes(kind))).toEqual([]);
    expect(kinds).toContain('payment');
    expect((await support.ok('get', `${path}&kind=kyc`)).items).toEqual([]);
  });

  test.each([
    ['zoe QUILLF', null],
    ['ZOË', null],
    ['MARGUERITE quillf', 'identity'],
    ['vexillum  crescent 14', 'identity'],
    ['0 9182-7364 5500', 'payment'],
    ['neft 7712 0045', 'payment'],
    ['203.0.113.77', 'network'],
  ])('is found by "%s"', async (typed, foundBy) => {
    const { items } = await read(`players?search=${encodeURIComponent(typed)}`);
    expect(items).toMatchObject([{ id: history.zoe.id, foundBy }]);
  });

  test('is found by a tag, and not by an address that was corrected', async () => {
    expect((await read('players?tag=QUILLFEATHER++family')).items).toMatchObject([
      { tags: ['quillfeather family'] },
    ]);
    expect((await read('players?search=41+vexillum+marguerite+x')).items).toEqual([]);
  });

  test('has no verified detail stored in the clear', async () => {
    const clear = await select<{ row: string }>(
      `select w::text as row from kyc_words w union all select c::text from kyc_corrections c union all select l::text from staff_log l`,
    );
    expect(clear.filter(({ row }) => /vexill|marguerite|QZ773/i.test(row))).toEqual([]);
  });

  describe('and then erased', () => {
    let sibling: Awaited<ReturnType<typeof registeredPlayer>>;
    const DICE = { gameId: 'dice', stake: 1, choice: { side: 'under', target: 5000 } };

    test('is in no table, no upload and no later backup, and the books are whole', async () => {
      const { zoe, friend, open, fileId } = history;
      const traces = new RegExp(`${TRACES.source}|upload \\w+ alpha ${zoe.id} `, 'i');
      const tables = new Set((await rowsMatching(traces)).map((row) => row.split(':')[0]));
      expect([...tables]).toEqual(
        expect.arrayContaining([
          'uploads',
          'kyc_requests',
          'staff_requests',
          'ledger_entries',
          'alerts',
          'approvals',
          'support_messages',
        ]),
      );
      const { cash } = await moneyOf(zoe);

      const erased = await post(`players/${zoe.id}/erase`, { reason: 'Zoë wrote to us' }, 'erase');
      expect(erased.data).toEqual({ erasedAt: server.clock.date().toISOString() });
      expect(await outcome(post(`players/${zoe.id}/notes`, { text: 'Zoë rang again' }))).toBe(
        'PLAYER_ERASED',
      );
      expect((await post(`players/${zoe.id}/erase`, { reason: 'Zoë wrote again' })).data).toEqual(
        erased.data,
      );
      expect(await rowsMatching(traces)).toEqual([]);

      const folder = scratchFolder();
      await server.exportTo(join(folder, 'later.gz'));
      const backup = opened(gunzipSync(readFileSync(join(folder, 'later.gz'))).toString());
      rmSync(folder, { recursive: true });
      expect(backup.split('\n').filter((line) => traces.test(line))).toEqual([]);

      expect((await zoe.get('/profile')).status).toBe(401);
      expect((await (await server.staff()).get(`/admin/uploads/kyc/${fileId}`)).code).toBe('FILE_REMOVED');
      expect((await read(`players/${friend.id}/notes`)).items[0].text).toBe(
        'Rang today.\nShares a flat with [erased] ([erased], [erased])',
      );
      await settle(await server.staff(), open, 0);
      // The pending and the unpaid withdrawal have come back, and the open bet has won 60 less commission.
      expect((await read(`players/${zoe.id}`)).cash).toBeCloseTo(cash + 300 + 150 + 57);
      await server.clock.jump(10 * MINUTE_MS);
      expect(await select(`select 1 from account_marks where player_id = ${zoe.id}`)).toEqual([]);
      expect(await server.audit()).toEqual([]);
      expect(await select('select 1 from erasures where check_at is not null')).toEqual([]);
    });

    test('is still excluded, by her number and by her document', async () => {
      const again = () => registeredPlayer(server, { brandId: 'beta', form: { mobile: ZOE.mobile } });
      await expect(again()).rejects.toThrow('PHONE_NOT_ACCEPTED');
      const other = await registeredPlayer(server);
      expect(await outcome(post(`players/${other.id}/phone`, { phone: ZOE.mobile }))).toBe(
        'PLAYER_PHONE_EXCLUDED',
      );
      expect(await outcome(deposit(other, { utr: ZOE_UTR }))).toBe('REFERENCE_USED');
      await sendKyc(other, { documentNumber: ZOE_KYC.documentNumber.toLowerCase() });
      expect(await outcome(other.post('/casino/play', DICE))).toBe('SELF_EXCLUDED');
      expect(await outcome(post(`players/${other.id}/lift-inherited-exclusion`))).toBe('ok');
      expect(await outcome(other.post('/casino/play', DICE))).toBe('ok');
    });

    test('an account that shared an excluded number stays bound, through an erasure and a new number', async () => {
      const form = { mobile: '9811122233' };
      const first = await registeredPlayer(server, { form });
      sibling = await registeredPlayer(server, { brandId: 'beta', form });
      await first.ok('post', '/self-exclusion', { months: 6 });
      await post(`players/${first.id}/erase`);
      expect(await outcome(sibling.post('/casino/play', DICE))).toBe('SELF_EXCLUDED');
      expect(await outcome(post(`players/${sibling.id}/phone`, { phone: '098111 22244' }))).toBe('ok');
      expect((await sibling.ok('get', '/profile')).mobile).toBe('+919811122244');
      expect(await outcome(sibling.post('/casino/play', DICE))).toBe('SELF_EXCLUDED');
    });
  });
});

test('every table that could name a player is erased by a service, or known to name nobody', async () => {
  const wordy = await select<{ name: string }>(`
    select distinct table_name::text as name from information_schema.columns
    where table_schema = current_schema() and udt_name ~ 'text|char|json|bytea|inet|tsvector'`);
  const all = await select<{ name: string }>(
    'select tablename::text as name from pg_tables where schemaname = current_schema()',
  );
  const listed = [...server.services.erasures.flatMap(({ tables }) => tables), ...NAMELESS_TABLES];
  expect(wordy.map(({ name }) => name).filter((name) => !listed.includes(name))).toEqual([]);
  expect(listed.filter((name) => !all.some((table) => table.name === name))).toEqual([]);
});

test.each([
  "update staff_log set reason = 'Other'",
  "update staff_log set username = '[erased]'",
  'delete from staff_log',
])('the log still refuses "%s"', (statement) => expect(select(statement)).rejects.toThrow(/append-only/));

describe('restrictions', () => {
  const restrict = (id: number, terms: object) =>
    post(`players/${id}/restrictions`, { percent: null, max: null, bannedProducts: [], ...terms });

  async function everyProduct(player: Client) {
    const staff = await server.staff();
    const { gameId, odds, bookmaker, fancy } = await createFullMatch(staff);
    await quoteRates(staff, bookmaker, [90, 100], [90, 100]);
    await quoteFancy(staff, fancy, [45, 100], [47, 100]);
    const book = await fedMatch(server);
    const stakes = {
      exchange: (stake: number) => player.post('/bet/match/odds', betOn(odds, 0, 'back', 3, stake)),
      bookmaker: (stake: number) => betRate(player, bookmaker, 0, 'back', 90, stake),
      fancy: (stake: number) => betFancy(player, fancy, 'yes', 47, 100, stake),
      sportsbook: (stake: number) => place(player, stake, [book.leg(0)]),
      casino: (stake: number) =>
        player.post('/casino/play', { gameId: 'dice', stake, choice: { side: 'under', target: 5000 } }),
    };
    return { gameId, odds, stakes };
  }

  test('a personal maximum and a ban bind each product, and a factor follows its own maximum', async () => {
    const player = await registeredPlayer(server);
    const { gameId, stakes } = await everyProduct(player);
    for (const [product, stake] of Object.entries(stakes)) {
      await restrict(player.id, { max: 20 });
      expect([product, (await stake(20.01)).body.params, await outcome(stake(20))]).toEqual([
        product,
        { max: 20 },
        'ok',
      ]);
      await restrict(player.id, { bannedProducts: [product] });
      expect([product, await outcome(stake(5))]).toEqual([product, 'PRODUCT_CLOSED']);
    }
    expect((await betsOf(player)).at(-1).status).toBe('cancelled');

    await post(`matches/${gameId}/limits`, { stakes: { match_odds: { max: 500 } }, reason: undefined });
    await restrict(player.id, { percent: 5 });
    expect((await stakes.exchange(26)).body.params).toEqual({ max: 25 });
    expect((await stakes.casino(501)).body.params).toEqual({ max: 500 });
    expect(await outcome(restrict(player.id, { max: 0.5 }))).toBe('PLAYER_MAX_TOO_LOW');
    expect(
      await outcome(restrict(player.id, { seen: { percent: null, max: null, bannedProducts: [] } })),
    ).toBe('CHANGED_MEANWHILE');
  });

  test('a hedge and a cash out pass both, and what goes beyond a hedge does not', async () => {
    const [player, rival] = [await registeredPlayer(server), await registeredPlayer(server)];
    const [market] = (await server.createMatch()).markets;
    await bet(rival, market!, 0, 'lay', 2, 200);
    await bet(player, market!, 0, 'back', 2, 200);
    await bet(rival, market!, 0, 'back', 2, 1000);
    await restrict(player.id, { max: 10, bannedProducts: ['exchange'] });
    const lay = (stake: number) =>
      outcome(player.post('/bet/match/odds', betOn(market!, 0, 'lay', 2, stake)));
    expect([await lay(201), await lay(100)]).toEqual(['PRODUCT_CLOSED', 'ok']);
    expect(await outcome(player.post('/bet/cashout', { marketId: market!.marketId, profit: 0 }))).toBe('ok');
    expect((await moneyOf(player)).exposure).toBe(0);
  });

  test('a hold stops asking for, approving and paying a withdrawal, and the player is told first', async () => {
    const player = await registeredPlayer(server);
    await verifyAs(server, player);
    const [asked, approved] = [(await withdraw(player, 500)).data, (await withdraw(player, 600)).data];
    await post(`withdrawals/${approved.id}/approve`, { reason: undefined });
    await post(`players/${player.id}/hold-withdrawals`);
    expect((await player.ok('get', '/cashier/status')).locks).toMatchObject({
      deposit: null,
      withdrawal: { code: 'WITHDRAWALS_HELD' },
    });
    expect(await outcome(withdraw(player, 500))).toBe('WITHDRAWALS_HELD');
    const approve = () => outcome(post(`withdrawals/${asked.id}/approve`, { reason: undefined }));
    expect(await approve()).toBe('WITHDRAWAL_HELD');
    expect(
      await outcome(post(`withdrawals/${approved.id}/paid`, { reference: 'R1', reason: undefined })),
    ).toBe('PAYOUT_HELD');
    await post(`players/${player.id}/release-withdrawals`);
    expect(await approve()).toBe('ok');
    expect((await read(`players/${player.id}`)).restrictions).toBeNull();
  });
});

test('a granted bonus is given once, is locked until its rollover is staked, and is refused on a break', async () => {
  const player = await registeredPlayer(server);
  const grant = (key: string) =>
    post(`players/${player.id}/bonuses`, { product: 'casino', amount: 10, rollover: 3, days: 7 }, key);
  const [first, repeat] = await Promise.all([grant('a'), grant('a')]);
  expect([first.data.rolloverAmount, repeat.data]).toEqual([30, first.data]);
  expect(await outcome(grant('b'))).toBe('BONUS_NOT_GRANTED');
  expect((await player.ok('get', '/profile')).wallet.coins).toBe(10);
  await player.ok('post', '/casino/play', {
    gameId: 'dice',
    stake: 30,
    choice: { side: 'under', target: 5000 },
  });
  await server.services.bonus.catchUp();
  expect((await read(`players/${player.id}/bonuses`)).items).toMatchObject([
    { status: 'completed', released: 10 },
  ]);
  await player.ok('post', '/time-out', { days: 1 });
  expect((await grant('c')).body.message).toContain('on a break');
  expect(await server.audit()).toEqual([]);
});

test('a limit that staff raise waits as long as the player’s own', async () => {
  const player = await registeredPlayer(server);
  const set = async (amount: number) =>
    (await post(`players/${player.id}/limits`, { kind: 'stake', period: 'day', amount })).data;
  expect((await set(50)).limits).toMatchObject([{ amount: 50 }]);
  await set(500);
  expect(await set(500)).toMatchObject({ limits: [{ amount: 50 }], pending: [{ amount: 500 }] });
  await server.clock.jump(24 * HOUR_MS);
  expect(await set(500)).toMatchObject({ limits: [{ amount: 500 }], pending: [] });
});

test('with real money an erasure waits for the retention period and an empty wallet, and then happens by itself', async () => {
  const form = {
    name: 'Ugo Realmoney',
    username: 'ugoreal',
    password: 'Corr3ct!horse',
    typeId: 3,
    mobile: '79123456',
    country_code: '356',
  };
  const { user, token } = (await server.visitor('cash').post('/register', form, { 'cf-ipcountry': 'MT' }))
    .data;
  await server.credit(user.id, 40);
  const erasure = async () => (await read(`players/${user.id}/erasure`)).erasure;
  const yearsOn = (years: number) =>
    server.clock
      .date()
      .toISOString()
      .replace(/^\d{4}/, (year) => String(Number(year) + years));

  expect((await post(`players/${user.id}/erase`)).data).toEqual({ dueAt: yearsOn(5) });
  expect((await server.visitor('cash').as(token).ok('get', '/limits')).break.kind).toBe('closed');
  for (const years of [6, 1]) await post('brands/cash/retention', { years, reason: undefined });
  expect(await erasure()).toMatchObject({ dueAt: yearsOn(6), waitsFor: ['their cash is 40 EUR'] });

  await server.clock.jump(6 * 366 * DAY_MS);
  expect([(await erasure()).erasedAt, await read('erasures/count')]).toEqual([null, { count: 1 }]);
  await server.credit(user.id, -40);
  await server.clock.jump(DAY_MS);
  expect((await erasure()).erasedAt).toBe(server.clock.date().toISOString());
  expect(await rowsMatching(/realmoney|ugoreal|79123456/i)).toEqual([]);
  expect(await select('select 1 from exclusion_marks')).toEqual([]);
});
