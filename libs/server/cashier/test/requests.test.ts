import { GATEWAYS } from '@pavilion/contract';
import { GATEWAY_RULES } from '@pavilion/contract/cashier';
import { cashOf, house, statementPage } from '@pavilion/ledger';
import { wholeUnits } from '@pavilion/money';
import { readFormat } from '@pavilion/money/payments';
import {
  ADMIN_PASSWORD,
  type Client,
  eventually,
  picture,
  registeredPlayer,
  signInStaff,
  startTestServer,
  testBrand,
  type TestServer,
  verifiedPlayer,
  verify,
} from '@pavilion/testing-server';
import { BANK, cashOfPlayer, DAY, deposit, TRON, withdraw } from '@pavilion/testing-server/cashier';
import { sql } from 'kysely';

let server: TestServer;
let staff: Client;

beforeAll(async () => {
  const strict = testBrand('strict', {
    protectionProfile: 'strict',
    gateways: ['m_binance_tron', 'm_binance_bsc'],
  });
  server = await startTestServer({
    brands: [testBrand('alpha'), testBrand('beta'), testBrand('tokens'), strict],
  });
});
beforeEach(async () => void (staff = await server.staff()));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const newPlayer = (brandId = 'alpha') => registeredPlayer(server, { brandId, funds: 0 });

test('a deposit is credited at the rate of its request, with a notice and a new balance over the socket', async () => {
  const player = await newPlayer('beta');
  const socket = await player.socket();
  await staff.ok('post', '/admin/brands/beta/gateways/m_bkash', { rate: 0.705, accountName: 'Beta Ltd' });
  expect(await player.ok('get', '/gateways/m_bkash')).toMatchObject({
    currency: 'BDT',
    deposit: { min: 1.42, max: 5_673_758.86 },
    receiving: { accountName: 'Beta Ltd', qrText: expect.stringContaining('Do not send real funds') },
  });
  const form = { gateway: 'm_bkash', amount: '1,000.50', utr: '9ab7 c2d1ef' };
  expect((await deposit(player, { ...form, rate: 1 })).code).toBe('RATE_CHANGED');
  const { data } = await deposit(player, form);
  expect(data).toMatchObject({ status: 'pending', amount: 705.35, gatewayAmount: 1000.5, utr: '9AB7C2D1EF' });
  expect((await player.get(`/uploads/${data.imageId}`)).status).toBe(200);
  expect(await cashOfPlayer(player)).toBe(0);

  await staff.ok('post', '/admin/brands/beta/gateways/m_bkash', { rate: 2 });
  expect(await staff.ok('post', `/admin/deposits/${data.id}/approve`)).toEqual({
    id: data.id,
    status: 'approved',
  });
  await eventually(() => {
    expect(socket.heard('update_balance')).toMatchObject([{ balance: 705.35 }]);
    expect(socket.heard('sub:notification_toast')).toMatchObject([
      { code: 'DEPOSIT_APPROVED', status: 'success' },
    ]);
  });
  socket.close();

  const { payments } = server.services.cashier;
  const [now, later] = [server.clock.date(), new Date(server.clock.now() + 1)];
  expect(await payments.depositsSince(server.database.db, [player.id], now)).toMatchObject([
    { amount: 70_535_000n },
  ]);
  expect(await payments.depositsSince(server.database.db, [player.id], later)).toEqual([]);
  expect(await payments.approvedSince(server.database.db, [player.id], now)).toMatchObject([
    { kind: 'deposit', amount: 70_535_000n, approvedAt: now },
  ]);
});

test('with play money, no gateway shows an account that could take real funds', async () => {
  const player = await newPlayer();
  for (const code of GATEWAYS) {
    const { account } = (await player.ok('get', `/gateways/${code}`)).receiving;
    expect([code, readFormat(GATEWAY_RULES[code].account.format, account)]).toEqual([code, null]);
  }
});

test('bad deposits are refused with their cause', async () => {
  const player = await newPlayer();
  for (const [fields, code] of [
    [{ amount: '1,000' }, 'AMOUNT_AMBIGUOUS'],
    [{ amount: '1.000' }, 'AMOUNT_AMBIGUOUS'],
    [{ amount: '-5' }, 'AMOUNT_UNREADABLE'],
    [{ amount: '10.0001' }, 'AMOUNT_UNREADABLE'],
    [{ amount: '0.99' }, 'AMOUNT_BELOW_MINIMUM'],
    [{ amount: '4000000.01' }, 'AMOUNT_ABOVE_MAXIMUM'],
    [{ utr: '12345' }, 'PAYMENT_FIELD_INVALID'],
    [{ gateway: 'fastpayme' }, 'GATEWAY_UNAVAILABLE'],
    [{ image: undefined }, 'FILE_MISSING'],
    [{ image: Buffer.from('plain words') }, 'FILE_TYPE_UNSUPPORTED'],
  ] as const)
    expect([fields, (await deposit(player, fields)).code]).toEqual([fields, code]);
  expect((await deposit(player, { amount: '1 000,50' })).data.amount).toBe(1000.5);
  expect((await deposit(player, { amount: '1,00,000' })).data.amount).toBe(100_000);
  expect((await deposit(await server.demoPlayer())).code).toBe('DEMO_NOT_ALLOWED');
  expect((await player.post('/deposit/fastpayme', { amount: 10 })).code).toBe('GATEWAY_UNAVAILABLE');
  expect((await player.ok('get', '/gateways')).map(({ code }: any) => code)).toEqual(
    testBrand('alpha').gateways,
  );
});

test('a reference is credited once across brands and spellings, and is free again after a decline', async () => {
  const [first, second] = [await newPlayer('alpha'), await newPlayer('beta')];
  const hash = 'c0ffee12'.repeat(8);
  const again = () => deposit(second, { gateway: 'm_binance_tron', utr: ` 0x${hash.toUpperCase()}` });
  const claimed = (await deposit(first, { gateway: 'm_binance_bsc', utr: hash })).data;
  expect((await again()).code).toBe('REFERENCE_USED');

  await staff.ok('post', `/admin/deposits/${claimed.id}/decline`, { reason: 'Not your payment' });
  expect((await first.ok('get', '/deposit/get')).items).toMatchObject([
    { status: 'declined', reason: 'Not your payment' },
  ]);
  const { id } = (await again()).data;
  expect((await staff.ok('get', `/admin/deposits/${id}`)).earlierClaims).toBe(1);
  await staff.ok('post', `/admin/deposits/${id}/approve`);
  expect((await staff.post(`/admin/deposits/${claimed.id}/approve`)).code).toBe('REQUEST_ALREADY_DECIDED');
  expect((await deposit(first, { gateway: 'm_binance_bsc', utr: hash })).code).toBe('REFERENCE_USED');
  expect([await cashOfPlayer(first), await cashOfPlayer(second)]).toEqual([0, 500]);
});

describe('a payment as it was sent', () => {
  let hashes = 0;
  const newHash = () => String((hashes += 1)).padStart(64, 'a');

  test('a bank transfer is reported by its NEFT or RTGS reference, once in any spelling', async () => {
    const player = await newPlayer('tokens');
    for (const [typed, stored, again] of [
      ['sbin 1301 5200 0123', 'SBIN130152000123', 'NEFT/SBIN130152000123'],
      ['UTR No. N152300012345678', 'N152300012345678', 'n152300012345678'],
      ['RTGS-HDFCR52030060112345678', 'HDFCR52030060112345678', 'hdfcr5 20300601 12345678'],
      ['IMPS630100000011', '630100000011', '0000630100000011'],
      ['UPI Ref No: 630100000022', '630100000022', 'UPI Ref. ID 000६३०१००००००२२'],
      ['000000ICIC130152000456', 'ICIC130152000456', 'ICIC130152000456'],
    ]) {
      expect((await deposit(player, { utr: typed })).data).toMatchObject({ utr: stored });
      expect((await deposit(player, { utr: again })).code).toBe('REFERENCE_USED');
      const found = await staff.ok('get', `/admin/deposits?reference=${encodeURIComponent(again!)}`);
      expect(found.items).toMatchObject([{ utr: stored }]);
    }
    for (const utr of ['SBIN13015200012', 'UTR6301000000111', '4242424242424242', 'paidbybanktransf'])
      expect([utr, (await deposit(player, { utr })).code]).toEqual([utr, 'PAYMENT_FIELD_INVALID']);
  });

  test.each([
    ['m_binance_tron', '19.987654', '19.987654', 83.5, 1668.96],
    ['m_binance_tron', '19,987654', '19.987654', 1, 19.98],
    ['m_binance_tron', '19.987', '19.987', 1, 19.98],
    ['m_binance_tron', '1,000.500000', '1000.5', 1, 1000.5],
    // Cut to five decimals first, this would be credited as 9.99.
    ['m_binance_bsc', '3.333333333333333334', '3.333333333333333334', 3, 10],
  ])(
    '%s keeps %s as it was sent, and rounds only the credit',
    async (gateway, amount, kept, rate, credit) => {
      const player = await newPlayer('tokens');
      await staff.ok('post', `/admin/brands/tokens/gateways/${gateway}`, { rate });
      const { data } = await deposit(player, { gateway, amount, utr: newHash() });
      const shown = { amount: credit, gatewayAmount: Number(kept), gatewayAmountExact: kept };
      expect(data).toMatchObject(shown);
      expect(await staff.ok('get', `/admin/deposits/${data.id}`)).toMatchObject(shown);
      await staff.ok('post', `/admin/deposits/${data.id}/approve`);
      expect((await player.ok('get', '/deposit/get')).items).toMatchObject([shown]);
      expect(await cashOfPlayer(player)).toBe(credit);
    },
  );

  test('a sum is refused if its network could not have carried it, or it reads in two ways', async () => {
    const player = await newPlayer('tokens');
    await staff.ok('post', '/admin/brands/tokens/gateways/m_binance_tron', { rate: 1 });
    for (const [gateway, amount, code] of [
      ['m_binance_tron', '19.9876543', 'AMOUNT_UNREADABLE'],
      ['m_binance_bsc', `19.${'1'.repeat(19)}`, 'AMOUNT_UNREADABLE'],
      ['m_binance_tron', '1.500', 'AMOUNT_AMBIGUOUS'],
      ['m_binance_tron', '19,987', 'AMOUNT_AMBIGUOUS'],
      ['m_binance_tron', '0.999999', 'AMOUNT_BELOW_MINIMUM'],
      ['m_binance_tron', '4000000.000001', 'AMOUNT_ABOVE_MAXIMUM'],
    ])
      expect([amount, (await deposit(player, { gateway, amount, utr: newHash() })).code]).toEqual([
        amount,
        code,
      ]);
  });
});

test('a withdrawal says why it is locked, leaves cash at once, and returns unless approved', async () => {
  const player = await registeredPlayer(server, { funds: 1000 });
  const locks = async () => (await player.ok('get', '/cashier/status')).locks;
  expect(await locks()).toMatchObject({
    deposit: null,
    withdrawal: { code: 'KYC_REQUIRED', params: { unlockAt: '/kyc' } },
  });
  expect((await withdraw(player, 100)).code).toBe('KYC_REQUIRED');
  await verify(server, player);
  expect(await locks()).toEqual({ deposit: null, withdrawal: null });
  expect((await player.post('/withdrawRequest/create', { amount: 100 })).code).toBe(
    'PAYOUT_DETAILS_REQUIRED',
  );
  expect((await withdraw(player, 1000.01)).body).toMatchObject({
    code: 'BALANCE_TOO_LOW',
    params: { balance: 1000 },
  });

  const saved = await player.ok('post', '/bank', BANK);
  expect(await player.ok('post', '/bank', BANK)).toEqual(saved);
  const paid = await player.ok('post', '/withdrawRequest/create', { amount: 100, bankId: saved.id });
  const declined = (await withdraw(player, 200)).data;
  const form = { gateway: 'm_nagad', amount: 300, accountName: 'Asha', walletNumber: '+8801712345678' };
  const cancelled = (await player.postForm('/withdrawRequest/dynamic', { ...form, image: await picture() }))
    .data;
  expect(await cashOfPlayer(player)).toBe(400);
  expect((await staff.ok('get', `/admin/withdrawals/${paid.id}`)).details).toMatchObject({
    accountNumber: '001234567890',
    ifscCode: 'HDFC0001234',
  });

  await staff.ok('post', `/admin/withdrawals/${paid.id}/approve`);
  await staff.ok('post', `/admin/withdrawals/${declined.id}/decline`, { reason: 'Wrong network' });
  await player.ok('post', '/withdrawRequest/cancel', { id: cancelled.id });
  expect((await player.post('/withdrawRequest/cancel', { id: paid.id })).code).toBe('REQUEST_NOT_PENDING');
  expect(await cashOfPlayer(player)).toBe(900);
  const page = await player.ok('get', '/withdrawRequest/get?limit=2');
  expect(page.items.map(({ status }: any) => status)).toEqual(['cancelled', 'declined']);
  expect(await player.ok('get', `/withdrawRequest/get?cursor=${page.nextCursor}`)).toMatchObject({
    items: [{ status: 'approved', destination: '•••• 7890' }],
    nextCursor: null,
  });
  const mistyped = { gateway: 'm_binance_tron', amount: 5, address: TRON.replace('R7', 'R8') };
  expect((await player.post('/withdrawRequest/dynamic', mistyped)).body.params.field).toBe('address');
});

test('a debt locks withdrawals, also one that is waiting, until a deposit covers it', async () => {
  const player = await verifiedPlayer(server, { funds: 100 });
  const { id } = (await withdraw(player, 100)).data;
  await server.credit(player.id, -40);
  expect((await player.ok('get', '/cashier/status')).locks.withdrawal).toMatchObject({
    params: { debt: 40 },
  });
  const hold = async () => (await player.ok('get', '/cashier/status')).hold;
  expect(await hold()).toMatchObject({ code: 'DEBT_OUTSTANDING', params: { unlockAt: '/gatewaylist' } });
  for (let tries = 0; tries < 2; tries++)
    expect((await staff.post(`/admin/withdrawals/${id}/approve`)).code).toBe('WITHDRAWAL_HELD');
  const notices = await server.services.notifications.notificationsOf(player.id);
  expect(notices.filter(({ code }) => code === 'WITHDRAWAL_ON_HOLD')).toMatchObject([
    { params: { amount: 100 } },
  ]);

  await staff.ok('post', `/admin/deposits/${(await deposit(player, { amount: 40 })).data.id}/approve`);
  expect(await hold()).toBeNull();
  expect((await staff.post(`/admin/withdrawals/${id}/approve`)).status).toBe(200);
});

test('a strict brand has its own gateways, and offers no cancelling of a withdrawal', async () => {
  const player = await verifiedPlayer(server, { brandId: 'strict' });
  expect((await deposit(player)).code).toBe('GATEWAY_UNAVAILABLE');
  expect((await player.ok('get', '/getBankAccountDetails')).bankDetails).toHaveLength(2);
  const { id } = (await withdraw(player, 50)).data;
  expect((await player.post('/withdrawRequest/cancel', { id })).code).toBe('CANCEL_NOT_OFFERED');

  await staff.ok('post', '/admin/brands/strict/gateways/m_paytm', { takesDeposits: true });
  expect((await player.ok('get', '/getBankAccountDetails')).bankDetails[0].bankName).toBe('Sample Bank');
  for (const change of [{ account: 'real@bank' }, { rate: 0 }, { minDeposit: 5, maxDeposit: 4 }])
    expect((await staff.post('/admin/brands/strict/gateways/m_paytm', change)).code).toBe(
      'GATEWAY_SETTINGS_REFUSED',
    );
});

test("a card's number reaches no reply and no table, the staff log included", async () => {
  const number = '4012888888881881';
  const player = await verifiedPlayer(server);
  const card = { type: 'card', cardName: 'Asha Rao', cardNumber: number, expiryMonth: 6, expiryYear: '30' };
  const answers = [
    await player.post('/bank', { ...card, expiryMonth: 5 }),
    await player.post('/bank', { ...card, cardName: number }),
    await player.post('/bank', card, { 'idempotency-key': 'card' }),
    await player.post('/withdrawRequest/create', { amount: 10 }),
  ];
  const review = `/admin/withdrawals/${answers[3]!.data.id}`;
  answers.push(await staff.get(review), await player.get('/profile/data'));
  expect(answers.map(({ code }) => code).filter(Boolean)).toEqual(['CARD_EXPIRED', 'PAYMENT_FIELD_INVALID']);
  expect(answers[2]!.data.details).toEqual({
    cardName: 'Asha Rao',
    lastFour: '1881',
    expiryMonth: '6',
    expiryYear: '2030',
  });
  expect((await staff.post(`${review}/decline`, { reason: `Card ${number} is closed` })).status).toBe(400);

  const { db } = server.database;
  const tables = await sql<any>`select tablename from pg_tables where schemaname = 'public'`.execute(db);
  const holders: string[] = [];
  for (const { tablename } of tables.rows) {
    const found =
      await sql`select 1 from ${sql.table(tablename)} as each where strpos(each::text, ${number}) > 0`.execute(
        db,
      );
    if (found.rows.length > 0) holders.push(tablename);
  }
  expect(holders).toEqual([]);
  expect(JSON.stringify(answers.map(({ body }) => body))).not.toContain(number);
});

test("the statement follows the player's time zone, pages, adds up, and exports text as text", async () => {
  const player = await newPlayer();
  // From 12:00 UTC on the 1st, every six hours.
  for (const units of [1, 2, 4, -3, 16, 32]) {
    await server.credit(player.id, units);
    await server.clock.jump(DAY / 4);
  }
  const amountsIn = ({ items }: any) => items.map(({ amount }: any) => amount);
  const day = (zone: string, more = '') =>
    player.ok('get', `/getAccountstatement/2030-06-02/2030-06-02?timeZone=${zone}${more}`);
  expect(amountsIn(await day('UTC'))).toEqual([32, 16, -3, 4]);
  expect(amountsIn(await day('Asia/Dhaka'))).toEqual([16, -3, 4, 2]);
  expect(amountsIn(await day('America/Los_Angeles'))).toEqual([32, 16]);

  const first = await day('Asia/Dhaka', '&limit=3');
  const second = await day('Asia/Dhaka', `&limit=3&cursor=${first.nextCursor}`);
  expect(first.items.map(({ balance }: any) => balance)).toEqual([20, 4, 7]);
  expect(second).toMatchObject({
    items: [{ balance: 3 }],
    nextCursor: null,
    openingBalance: 1,
    closingBalance: 20,
  });
  expect(await player.ok('get', '/getAccountstatement/2031-01-01/2031-01-02')).toMatchObject({
    items: [],
    openingBalance: 52,
  });
  expect((await player.get('/getAccountstatement/2030-06-03/2030-06-02')).code).toBe('DATE_RANGE_INVALID');
  expect((await player.get('/getAccountstatement?timeZone=Mars/Olympus')).status).toBe(400);

  await server.database.transaction((tx) =>
    server.services.ledger.withWallets(tx, { playerIds: [player.id] }, (wallets) => {
      const postings = [{ source: cashOf(player.id), destination: house('test'), amount: wholeUnits(2) }];
      return wallets.post([
        { ...wallets.get(player.id), key: 'formula', kind: 'adjustment', comment: '=Asha', postings },
      ]);
    }),
  );
  const { body } = await player.get('/getAccountstatement/export?from=2030-06-03&timeZone=Asia/Dhaka');
  expect(body.trim().replace(/^\d+,/gm, '').split('\r\n')).toEqual([
    'Id,Date (Asia/Dhaka),Type,Comments,Amount,Balance',
    "2030-06-03 06:00:00,adjustment,'=Asha,-2,50",
    '2030-06-03 00:00:00,test_credit,,32,52',
  ]);
});

test('a page of a long statement reads few rows, wherever it lies', async () => {
  const count = 10_000;
  const at = (share: number) => new Date(count * share * 1000);
  const work = server.database.transaction(async ({ db }) => {
    // One credit a second from 1970, so that the account's other side is empty: the planner's worst case.
    await sql`
      with entries as (
        insert into ledger_entries (key, input_hash, kind, comment, created_at)
        select 'long:' || n, '', 'test_credit', '', to_timestamp(n) from generate_series(1, ${count}::int) as n returning id
      )
      insert into postings (entry_id, currency, money_mode, source, destination, amount, destination_balance)
      select id, 'PLAY', 'play', 'house:test', 'player:0:cash', 100000, 100000 * row_number() over (order by id)
      from entries order by id`.execute(db);
    await sql`analyze postings, ledger_entries`.execute(db);
    const rowsRead = async () => {
      const { rows } = await sql<any>`
        select sum(seq_tup_read + idx_tup_fetch)::int as read from pg_stat_xact_user_tables
        where relname in ('postings', 'ledger_entries')`.execute(db);
      return rows[0].read;
    };

    const before = await rowsRead();
    const page = await statementPage(db, 0, { from: at(0.25), until: at(0.5), limit: 50 });
    const read = (await rowsRead()) - before;
    expect(page).toMatchObject({ openingBalance: count / 4 - 1, closingBalance: count / 2 - 1 });
    expect(read).toBeLessThan(1000);
    throw new Error('Roll back');
  });
  await expect(work).rejects.toThrow('Roll back');
});

test('stale requests expire, and an expired withdrawal returns', async () => {
  const player = await verifiedPlayer(server, { funds: 100 });
  const [{ id }, withdrawal] = [(await deposit(player)).data, (await withdraw(player, 60)).data];
  const read = async (path: string) => (await server.staff()).ok('get', `/admin/${path}`);
  await server.clock.jump(3 * DAY);
  expect((await read(`deposits/${id}`)).status).toBe('expired');
  expect(await read(`withdrawals/${withdrawal.id}`)).toMatchObject({
    status: 'pending',
    player: { balance: 40 },
  });
  await server.clock.jump(11 * DAY);
  expect(await read(`withdrawals/${withdrawal.id}`)).toMatchObject({
    status: 'expired',
    player: { balance: 100 },
  });
  expect(await read('withdrawals/count')).toEqual({ count: 0 });
});

test('with real money a gateway opens only once staff have given it a valid account', async () => {
  await server.restart({
    brands: [testBrand('alpha'), testBrand('real', { moneyMode: 'real', currency: 'EUR', gateways: [] })],
  });
  const finance = server.visitor().as(await signInStaff(server, 'admin', ADMIN_PASSWORD));
  const change = (code: string, body: object) => finance.post(`/admin/brands/real/gateways/${code}`, body);
  const accounts = async () => (await server.visitor('real').ok('get', '/getBankAccountDetails')).bankDetails;
  expect(await accounts()).toEqual([]);
  expect((await change('m_paytm', { takesDeposits: true, account: 'site@bank' })).body.message).toContain(
    'prohibits',
  );
  expect((await change('card', { paysWithdrawals: true })).body.message).toContain('token');
  expect((await change('m_binance_tron', { takesDeposits: true })).body.params.field).toBe('account');
  expect((await change('m_binance_tron', { account: TRON.toLowerCase() })).code).toBe(
    'PAYMENT_FIELD_INVALID',
  );
  expect(
    (await change('m_binance_tron', { takesDeposits: true, rate: 0.92, account: ` ${TRON} ` })).status,
  ).toBe(200);
  expect(await accounts()).toMatchObject([{ gateway: 'm_binance_tron', account: TRON }]);
});

test('a reference is taken however many zeros it was stored with', async () => {
  const player = await newPlayer();
  const { id } = (await deposit(player)).data;
  await sql`update payment_requests set reference = '000000UTIB130152000789' where id = ${id}`.execute(
    server.database.db,
  );
  expect((await deposit(player, { utr: 'UTIB130152000789' })).code).toBe('REFERENCE_USED');
  expect((await staff.ok('get', '/admin/deposits?reference=UTIB130152000789')).items).toMatchObject([{ id }]);

  expect((await deposit(player, { gateway: 'm_nagad', utr: '7QX2M4KD' })).status).toBe(200);
  for (const utr of ['007QX2M4KD', '000000007QX2M4KD'])
    expect((await deposit(player, { gateway: 'm_nagad', utr })).code).toBe('REFERENCE_USED');
});

test('the status says what is left of the tightest deposit limit', async () => {
  const player = await newPlayer();
  const status = () => player.ok('get', '/cashier/status');
  expect((await status()).depositLimit).toBeNull();
  await player.ok('post', '/limits', { kind: 'deposit', period: 'month', amount: 5000 });
  await player.ok('post', '/limits', { kind: 'deposit', period: 'week', amount: 800 });
  await deposit(player, { amount: 500 });
  expect(await status()).toMatchObject({
    locks: { deposit: null },
    depositLimit: { period: 'week', limit: 800, left: 300 },
  });
});

test('an account that is saved again is corrected, and listed once', async () => {
  const player = await newPlayer();
  const { id } = await player.ok('post', '/bank', {
    ...BANK,
    accountNumber: 'IBAN NL91 ABNA 0417 1643 00',
    ifscCode: '',
  });
  await player.ok('post', '/bank', {
    ...BANK,
    accountNumber: 'nl91abna0417164300',
    accountName: 'Asha R. Rao',
  });
  expect(await player.ok('get', '/bank')).toMatchObject([
    { id, details: { accountNumber: 'NL91ABNA0417164300', accountName: 'Asha R. Rao' } },
  ]);
});
