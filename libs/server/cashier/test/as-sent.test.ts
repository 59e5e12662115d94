import {
  type Client,
  registeredPlayer,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/test-server';
import { startBinance } from '@pavilion/test-server/binance-loopback';
import { cashOfPlayer, deposit } from '@pavilion/test-server/cashier';

let server: TestServer;
let staff: Client;
let binance: Awaited<ReturnType<typeof startBinance>>;

beforeAll(async () => {
  binance = await startBinance();
  const gateways = ['m_paytm', 'm_binance_tron', 'm_binance_bsc'] as const;
  server = await startTestServer({
    brands: [testBrand('alpha', { gateways: [...gateways] })],
    env: binance.env,
  });
  staff = await server.staff();
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(async () => {
  await server.stop();
  binance.stop();
});

const newPlayer = () => registeredPlayer(server, { funds: 0 });
let hashes = 0;
const newHash = () => String((hashes += 1)).padStart(64, 'a');

test('a bank transfer is reported by its NEFT or RTGS reference, once in any spelling', async () => {
  const player = await newPlayer();
  for (const [typed, stored, again] of [
    ['sbin 1301 5200 0123', 'SBIN130152000123', 'NEFT/SBIN130152000123'],
    ['UTR No. N152300012345678', 'N152300012345678', 'n152300012345678'],
    ['RTGS-HDFCR52030060112345678', 'HDFCR52030060112345678', 'hdfcr5 20300601 12345678'],
    ['IMPS630100000011', '630100000011', '0000630100000011'],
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
])('%s keeps %s as it was sent, and rounds only the credit', async (gateway, amount, kept, rate, credit) => {
  const player = await newPlayer();
  await staff.ok('post', `/admin/brands/alpha/gateways/${gateway}`, { rate });
  const { data } = await deposit(player, { gateway, amount, utr: newHash() });
  const shown = { amount: credit, gatewayAmount: Number(kept), gatewayAmountExact: kept };
  expect(data).toMatchObject(shown);
  expect(await staff.ok('get', `/admin/deposits/${data.id}`)).toMatchObject(shown);
  await staff.ok('post', `/admin/deposits/${data.id}/approve`);
  expect((await player.ok('get', '/deposit/get')).items).toMatchObject([shown]);
  expect(await cashOfPlayer(player)).toBe(credit);
});

test('a sum is refused if its network could not have carried it, or it reads in two ways', async () => {
  const player = await newPlayer();
  await staff.ok('post', '/admin/brands/alpha/gateways/m_binance_tron', { rate: 1 });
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

test.each([
  ['WAP', 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1'],
  ['WAP', 'Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0.0.0 Safari/537.36'],
  ['WEB', 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/126.0.0.0 Safari/537.36'],
])('Binance Pay is told %s for %s', async (terminalType, userAgent) => {
  await staff.ok('post', '/admin/brands/alpha/gateways/fastpayme', { takesDeposits: true });
  const player = await newPlayer();
  const { data } = await player.post('/deposit/fastpayme', { amount: 10 }, { 'user-agent': userAgent });
  expect(binance.orders.get(data.utr).env).toEqual({ terminalType });
});
