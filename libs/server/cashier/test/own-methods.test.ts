import { creditorReference, inFours, readFormat } from '@pavilion/money/payments';
import {
  type Client,
  type Member,
  registeredPlayer,
  startTestServer,
  testBrand,
  type TestServer,
  verifiedPlayer,
} from '@pavilion/testing-server';
import { cashOfPlayer, DAY, IBAN, PAYOUT, sepa, successes } from '@pavilion/testing-server/cashier';
import { sql } from 'kysely';

const euros = (id: string, differences = {}) =>
  testBrand(id, { currency: 'EUR', gateways: [], ...differences });
const BRANDS = [
  testBrand('alpha'),
  euros('nord'),
  euros('empty'),
  euros('copy'),
  euros('real', { moneyMode: 'real' }),
];

let server: TestServer;
let staff: Client;
let code: string;

beforeAll(async () => {
  server = await startTestServer({ brands: BRANDS });
});
beforeEach(async () => {
  staff = await server.staff();
  await sql`delete from own_methods`.execute(server.database.db);
  ({ code } = await staff.ok('post', '/admin/brands/nord/methods', sepa('EUR')));
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const newPlayer = (brandId = 'nord') => registeredPlayer(server, { brandId, funds: 0 });
const transfer = (player: Member, amount = 50) =>
  player.ok('post', '/deposit/transfer', { gateway: code, amount });
const change = (body: object) =>
  staff.post(`/admin/brands/nord/methods/${code}`, { walletCurrency: 'EUR', ...body });
const credit = (id: number, amount: number) => staff.post(`/admin/deposits/${id}/credit`, { amount });
const settings = async (brandId: string) => (await staff.ok('get', `/admin/gateways?brandId=${brandId}`))[0];
const line = (format: string, value: string) => ({ label: { en: 'Detail' }, format, value });
const preview = async (text: string) =>
  (await staff.postForm('/admin/bank-import', { file: Buffer.from(text) })).data;

test('a brand that lists no gateway has nothing on, and a gateway opens only at a rate that staff gave', async () => {
  const player = await newPlayer('empty');
  expect(await player.ok('get', '/gateways')).toEqual([]);
  expect((await player.ok('get', '/cashier/status')).savedMethods).toEqual([]);
  const open = (body: object) =>
    staff.post('/admin/brands/empty/gateways/m_binance_tron', { takesDeposits: true, ...body });
  expect((await open({})).body.message).toBe('Give the rate: what 1 USDT is worth.');
  expect((await open({ rate: 0.9, walletCurrency: 'GBP' })).body.message).toContain('is now EUR, not GBP');
  expect((await open({ rate: 0.9 })).status).toBe(200);
  expect(await player.ok('get', '/gateways')).toMatchObject([{ code: 'm_binance_tron', rate: 0.9 }]);
});

test('details are taken as people type them, and a bad method is refused with its cause', async () => {
  const receiving = [
    line('iban', 'iban: it60 x054 2811 1010 0000 0123 456'),
    line('bic', 'BIC/SWIFT: bppi it rr xxx'),
  ];
  expect((await change({ receiving })).data.receiving).toMatchObject([
    { value: IBAN },
    { value: 'BPPIITRRXXX' },
  ]);
  for (const [bad, cause] of [
    [{ receiving: [line('iban', IBAN.replace('60', '61'))] }, 'an IBAN with correct check digits'],
    [{ receiving: [line('bic', 'BPPI')] }, 'a BIC'],
    [{ receiving: [] }, 'Give the receiving details'],
    [{ fields: [] }, 'at least one detail'],
    [{ rate: 2 }, 'the rate is 1'],
    [{ currency: 'CHF' }, 'what 1 CHF is worth'],
    [{ minDeposit: 6000 }, 'must be above the smallest'],
    [{ name: {} }, 'at least one language'],
  ] as const)
    expect((await change(bad)).body.message).toContain(cause);
  expect((await staff.post('/admin/brands/nord/methods', sepa('EUR'))).body.message).toContain(
    'already has a method named',
  );
});

test('of two staff who edit at once one is told of the other', async () => {
  const { code: _code, title: _title, lapse: _lapse, ...seen } = (await settings('nord')).ownMethods[0];
  const answers = await Promise.all([100, 200].map((maxDeposit) => change({ maxDeposit, seen })));
  expect(answers.map((each) => each.code ?? 'saved').sort()).toEqual(['CHANGED_MEANWHILE', 'saved']);
});

test('with play money no player is shown anything that a bank would pay', async () => {
  const receiving = [
    line('iban', IBAN),
    line('bic', 'BPPIITRRXXX'),
    line('mobile', '+393331234567'),
    line('text', '@nordpay'),
  ];
  await change({
    receiving,
    instructions: { en: `Pay ${inFours(IBAN)}, pay@nord.example or nord.example/pay` },
  });
  const player = await newPlayer();
  const { own } = await transfer(player);
  const shown = JSON.stringify([
    own,
    await player.ok('get', '/gateways'),
    await player.ok('get', '/getBankAccountDetails'),
  ]);
  expect(shown).not.toMatch(/2811|BPPI|333123|nordpay|nord\.example/);
  for (const { format, value } of own.receiving.slice(0, 3)) expect(readFormat(format, value)).toBeNull();
});

test('a deposit has one reference however often it is sent, and keeps its method when that changes or goes', async () => {
  const player = await newPlayer();
  const send = () =>
    player.post('/deposit/transfer', { gateway: code, amount: 50 }, { 'Idempotency-Key': 'one' });
  const [{ data }, again] = await Promise.all([send(), send()]);
  expect(again.data).toEqual(data);
  expect(creditorReference(data.utr)).toBe(data.utr);
  expect((await transfer(player)).utr).not.toBe(data.utr);

  await change({ name: { en: 'Wire' }, currency: 'CHF', rate: 3 });
  await staff.ok('post', `/admin/brands/nord/methods/${code}/remove`);
  expect((await change({})).code).toBe('METHOD_REMOVED');
  expect((await player.post('/deposit/transfer', { gateway: code, amount: 50 })).code).toBe(
    'GATEWAY_UNAVAILABLE',
  );
  expect((await player.ok('get', '/deposit/get')).items[1]).toEqual(data);
  const found = await staff.ok(
    'get',
    `/admin/deposits?reference=${inFours(data.utr).toLowerCase().replaceAll(' ', '+')}`,
  );
  expect(found.items).toMatchObject([{ id: data.id, own: { title: 'SEPA transfer' } }]);
  await staff.ok('post', `/admin/deposits/${data.id}/approve`);
  expect((await player.ok('get', '/getAccountstatement')).items).toMatchObject([
    { amount: 50, comments: `#${data.id}, SEPA transfer` },
  ]);
});

test('the bank import finds a reference however the bank or the payer wrote it', async () => {
  const MANGLED: ((reference: string) => string)[] = [
    (r) => `${r};`,
    (r) => `ricarica conto ${inFours(r).toLowerCase()} grazie;`,
    (r) => `BONIFICO SEPA DA NERI GIULIA CAUSALE${r}TRN0306912345678901;`,
    (r) => `"SVWZ+${r.slice(0, 7)}\n${r.slice(7)} EREF+NOTPROVIDED";`,
    (r) => `Ricarica ${r.slice(0, 5)};${r.slice(5)} Neri`,
    (r) => `166?00GUTSCHRIFT?20${r.slice(0, 6)}?21${r.slice(6)}?32NERI;`,
    (r) => `/ROC/${inFours(r).replaceAll(' ', '-')}2027;`,
    (r) => `rif. ${r.slice(2)};`,
    (r) => `${r.replaceAll('0', 'O').replaceAll('1', 'l')};`,
  ];
  const player = await newPlayer();
  const deposits = [];
  while (deposits.length < MANGLED.length) deposits.push(await transfer(player, 1250.5));
  const rows = deposits.map(({ utr }, at) => `04/01/2030;${MANGLED[at]!(utr)};1.250,50;`);
  const mistyped = deposits[0].utr.replace(/\d$/, (digit: string) => String((Number(digit) + 1) % 10));
  const result = await preview(
    ['Data;Descrizione;Causale;Accrediti;Addebiti', ...rows, `04/01/2030;${mistyped};;1.250,50;`].join(
      '\r\n',
    ),
  );
  expect(result.matches.map(({ deposit }) => deposit.id)).toEqual(deposits.map(({ id }) => id));
  expect(result).toMatchObject({ questions: [], unmatched: [{ depositId: null }] });
});

test('another sum, or money that comes late, is a question and is credited once', async () => {
  const player = await newPlayer();
  const [short, late] = [await transfer(player), await transfer(player)];
  await player.ok('post', '/deposit/cancel', { id: late.id });
  const file = `Date,Description,Credit,Debit\n2030-01-04,${short.utr},45.00,\n2030-01-04,${late.utr},50.00,`;
  expect(await preview(file)).toMatchObject({
    matches: [],
    questions: [
      { depositId: short.id, why: expect.stringContaining('claims 50 EUR') },
      { depositId: late.id, why: expect.stringContaining('is cancelled, yet its money came') },
    ],
  });
  expect(successes(await Promise.all([credit(short.id, 45), credit(short.id, 45)]))).toBe(1);
  expect(successes(await Promise.all([credit(late.id, 50), credit(late.id, 50)]))).toBe(1);
  expect(await cashOfPlayer(player)).toBe(95);
  expect(await staff.ok('get', `/admin/deposits/${short.id}`)).toMatchObject({
    amount: 45,
    announcedAmount: 50,
  });
  expect((await staff.ok('get', `/admin/deposits/${late.id}`)).creditedAs).toBeGreaterThan(late.id);
  expect(await preview(file)).toMatchObject({ matches: [], questions: [] });
});

test('a further payment under a credited reference is a question, and is credited once', async () => {
  const player = await newPlayer();
  const { id, utr } = await transfer(player);
  await staff.ok('post', `/admin/deposits/${id}/approve`);
  const dayOf = (daysAhead: number) =>
    new Date(server.clock.now() + daysAhead * DAY).toISOString().slice(0, 10);
  const [first, later] = [`${dayOf(0)},${utr},50.00,`, `${dayOf(2)},${utr},50.00,`];
  const asked = async (...lines: string[]) =>
    (await preview(['Date,Description,Credit,Debit', ...lines].join('\n'))).questions;
  const further = [{ depositId: id, why: expect.stringContaining('a further payment') }];
  expect(await asked(first)).toEqual([]);
  expect(await asked(first, first)).toMatchObject(further);
  expect(await asked(first.replace('50.00', '20.00'))).toMatchObject(further);
  await server.clock.jump(2 * DAY);
  staff = await server.staff();
  expect(await asked(later)).toMatchObject(further);

  const creditNth = (nth: number) => staff.post(`/admin/deposits/${id}/credit`, { amount: 50, nth });
  expect(successes(await Promise.all([1, 2, 2, 4].map(creditNth)))).toBe(1);
  expect(await cashOfPlayer(player)).toBe(100);
  expect(await asked(later, first)).toEqual([]);
});

test('paying more, or paying after a cancellation, is no way round a deposit limit', async () => {
  const player = await newPlayer();
  await player.ok('post', '/limits', { kind: 'deposit', period: 'week', amount: 100 });
  const cancelled = await transfer(player, 100);
  await player.ok('post', '/deposit/cancel', { id: cancelled.id });
  const { id } = await transfer(player, 80);
  expect((await credit(cancelled.id, 100)).body.message).toContain('send it back');
  expect((await credit(id, 101)).body.message).toContain('send it back');
  expect((await credit(id, 100)).status).toBe(200);
});

test("a withdrawal goes to saved details with the method's own fields, and keeps their labels", async () => {
  const player = await verifiedPlayer(server, { brandId: 'nord', funds: 100 });
  const save = (fields: object) => player.post('/bank', { type: code, fields });
  expect((await save({ ...PAYOUT, f_iban: 'DE88370400440532013000' })).body.params.field).toBe('f_iban');
  expect((await save({ ...PAYOUT, f_bic: 'X' })).body.params.field).toBe('f_bic');
  const { id: bankId } = (await save({ f_holder: 'G. Neri', f_iban: 'de89 3704 0044 0532 0130 00' })).data;
  expect((await save(PAYOUT)).data).toMatchObject({ id: bankId, details: PAYOUT });
  const request = await player.ok('post', '/withdrawRequest/create', { amount: 40, bankId });
  expect(request).toMatchObject({ mode: code, destination: '•••• 3000', gatewayAmount: 40 });

  await change({ fields: [{ id: 'f_tax', label: { en: 'Tax code' }, format: 'text', optional: false }] });
  expect((await player.post('/withdrawRequest/create', { amount: 40, bankId })).code).toBe(
    'PAYMENT_FIELD_INVALID',
  );
  await staff.ok('post', `/admin/brands/nord/methods/${code}/remove`);
  const labelled = { details: PAYOUT, own: { title: 'SEPA transfer', fields: sepa('EUR').fields } };
  const { personalData } = server.services.cashier;
  expect(await staff.ok('get', `/admin/withdrawals/${request.id}`)).toMatchObject(labelled);
  expect(await personalData.withdrawals!(player.id)).toMatchObject([labelled]);
  expect(await personalData.bankDetails!(player.id)).toMatchObject([labelled]);
  await staff.ok('post', `/admin/withdrawals/${request.id}/decline`, { reason: 'Not yours' });
  expect(await cashOfPlayer(player)).toBe(100);
});

test('a transfer waits for a week, and its notice names the method', async () => {
  const player = await newPlayer();
  const { id, createdAt, expiresAt } = await transfer(player);
  expect(Date.parse(expiresAt) - Date.parse(createdAt)).toBe(7 * DAY);
  await staff.ok('post', `/admin/deposits/${id}/approve`);
  expect(JSON.stringify(await player.ok('get', '/notifications'))).toContain(
    '50.00 (SEPA transfer) is in your balance',
  );
});

test('ways to pay move with a brand, and are checked as they come in', async () => {
  const { brandData } = server.services.cashier;
  const take = (data: unknown) => server.database.transaction((tx) => brandData.import(tx, 'copy', data));
  await staff.ok('post', '/admin/brands/nord/gateways/m_binance_bsc', { takesDeposits: true, rate: 0.9 });
  const exported = JSON.stringify(await brandData.export('nord'));
  await expect(take(JSON.parse(exported.replace('IT60', 'IT61')))).rejects.toThrow('Check IBAN');
  await expect(take(JSON.parse(exported.replace('0.9', '-1')))).rejects.toThrow('The rate must be above 0');
  await expect(take({ gateways: [] })).rejects.toThrow('cannot be read, at gateways');
  await take(JSON.parse(exported));
  const [from, to] = [await settings('nord'), await settings('copy')];
  expect(to.ownMethods).toEqual([{ ...from.ownMethods[0], code: expect.any(String) }]);
  expect(to.gateways).toContainEqual(
    expect.objectContaining({ code: 'm_binance_bsc', takesDeposits: true, rate: 0.9 }),
  );
});

test('with real money the account must be given, and is the one shown', async () => {
  const add = (differences: object) => staff.post('/admin/brands/real/methods', sepa('EUR', differences));
  expect((await add({ receiving: [line('iban', '')] })).body.message).toContain('Fill in every');
  const gateway = (await add({})).data.code;
  const player = await verifiedPlayer(server, { brandId: 'real', funds: 0 });
  const { id, own } = await player.ok('post', '/deposit/transfer', { gateway, amount: 25 });
  expect(own.receiving).toMatchObject([{ value: 'Nord Srl' }, { value: IBAN }]);
  await staff.ok('post', `/admin/deposits/${id}/approve`);
  expect(await cashOfPlayer(player)).toBe(25);
});

test("a draft's new currency gives no rate another meaning, and a discarded draft leaves nothing", async () => {
  const create = async () => (await staff.ok('post', '/admin/brands', { name: 'Lume', accent: 'teal' })).id;
  const id = await create();
  const draft = (changes: object) => staff.ok('post', `/admin/brands/${id}/draft`, { changes });
  const tron = (body: object) => staff.post(`/admin/brands/${id}/gateways/m_binance_tron`, body);
  const methods = async () => {
    const { ownMethods, gateways } = await settings(id);
    return [...ownMethods, gateways.find((each) => each.code === 'm_binance_tron')];
  };
  await draft({ currency: 'CHF' });
  await staff.ok('post', `/admin/brands/${id}/methods`, sepa('CHF'));
  await tron({ takesDeposits: true, rate: 0.8 });

  await draft({ currency: 'GBP' });
  const lapsed = {
    takesDeposits: false,
    paysWithdrawals: false,
    rate: null,
    lapse: expect.stringContaining('set in CHF'),
  };
  expect(await methods()).toMatchObject([lapsed, lapsed]);
  expect((await tron({ takesDeposits: true })).body.params.field).toBe('rate');
  expect((await tron({ maxDeposit: 99 })).data).toMatchObject({
    takesDeposits: false,
    rate: null,
    lapse: null,
  });
  await tron({ takesDeposits: true, rate: 0.75 });
  await draft({ moneyMode: 'real' });
  expect((await methods())[1]).toMatchObject({
    takesDeposits: false,
    lapse: expect.stringContaining('account'),
  });

  await draft({ moneyMode: 'play' });
  const [before, file] = [await methods(), (await staff.get(`/admin/brands/${id}/export`)).bytes];
  const discard = () => staff.ok('post', `/admin/brands/${id}/draft/discard`, {});
  await discard();
  expect((await staff.postForm('/admin/brands/import', { file })).data).toEqual({ id });
  expect(await methods()).toEqual(before.map((each) => ({ ...each, code: expect.any(String) })));

  await discard();
  expect(await create()).toBe(id);
  expect(await methods()).toMatchObject([{ code: 'm_binance_tron', rate: null, lapse: null }]);
});
