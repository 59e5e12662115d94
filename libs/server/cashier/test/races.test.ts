import { binancePay } from '../src';
import { seededRandom } from '@pavilion/runtime';
import {
  betOn,
  Client,
  moneyOf,
  registeredPlayer,
  startTestServer,
  type TestServer,
  verifiedPlayer,
} from '@pavilion/testing-server';
import { newKeys, startBinance } from '@pavilion/testing-server/binance-loopback';
import { cashOfPlayer, deposit, newUtr, successes, withdraw } from '@pavilion/testing-server/cashier';

// The locks are contended only on a PostgreSQL server. On the embedded database the same calls take turns.
const ROUNDS = process.env.PAVILION_FULL ? 25 : 3;
const MINUTE = 60_000;

let server: TestServer;
let binance: Awaited<ReturnType<typeof startBinance>>;
let otherPort: number;

beforeAll(async () => {
  binance = await startBinance();
  server = await startTestServer({ env: binance.env });
  otherPort = (await server.addNode()).port;
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(async () => {
  await server.stop();
  binance.stop();
});

const elsewhere = ({ brandId, token }: Client) => new Client(otherPort, brandId, token);
const onBothNodes = <Result>(client: Client, call: (client: Client) => Promise<Result>) =>
  Promise.all([client, elsewhere(client), client, elsewhere(client)].map(call));

test('approve against approve, and against cancel: a deposit is credited once or not at all', async () => {
  const [player, staff] = [await registeredPlayer(server, { funds: 0 }), await server.staff()];
  let expected = 0;
  for (let round = 0; round < ROUNDS; round += 1) {
    const [first, second] = [(await deposit(player)).data.id, (await deposit(player)).data.id];
    expect(successes(await onBothNodes(staff, (each) => each.post(`/admin/deposits/${first}/approve`)))).toBe(
      1,
    );
    const answers = await Promise.all([
      elsewhere(staff).post(`/admin/deposits/${second}/approve`),
      player.post('/deposit/cancel', { id: second }),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expected += answers[0].status === 200 ? 1000 : 500;
    expect(await cashOfPlayer(player)).toBe(expected);
  }
});

test('approve against decline and cancel: a withdrawal is paid or returned, never both', async () => {
  const [player, staff] = [await verifiedPlayer(server), await server.staff()];
  let expected = 10_000;
  for (let round = 0; round < ROUNDS; round += 1) {
    const { id } = (await withdraw(player, 100)).data;
    const answers = await Promise.all([
      staff.post(`/admin/withdrawals/${id}/approve`),
      elsewhere(staff).post(`/admin/withdrawals/${id}/decline`, { reason: 'Wrong address' }),
      elsewhere(player).post('/withdrawRequest/cancel', { id }),
    ]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    if (answers[0].status === 200) expected -= 100;
    expect(await cashOfPlayer(player)).toBe(expected);
  }
});

test('withdrawal against bet: the same money is not spent twice', async () => {
  const [player, staff] = [await verifiedPlayer(server, { funds: 0 }), await server.staff()];
  const [market] = (await server.createMatch()).markets;
  for (let round = 0; round < ROUNDS; round += 1) {
    await server.credit(player.id, 100);
    const answers = await Promise.all([
      elsewhere(player).post('/bet/match/odds', betOn(market!, 0, 'back', 2, 100)),
      withdraw(player, 100),
      withdraw(elsewhere(player), 100),
    ]);
    expect(successes(answers)).toBe(1);
    expect((await moneyOf(player)).balance).toBe(0);
    const made = answers.slice(1).find(({ data }) => data);
    if (made) await staff.ok('post', `/admin/withdrawals/${made.data.id}/approve`);
  }
});

test('a repeated request, or one reference sent to two brands at once, makes one request', async () => {
  const [player, rival] = [await verifiedPlayer(server), await registeredPlayer(server, { brandId: 'beta' })];
  const [utr, contested] = [newUtr(), newUtr()];
  for (const answers of [
    await onBothNodes(player, (each) => deposit(each, { utr }, { 'idempotency-key': 'in' })),
    await onBothNodes(player, (each) => withdraw(each, 100, { 'idempotency-key': 'out' })),
  ]) {
    expect(successes(answers)).toBe(4);
    expect(new Set(answers.map(({ data }) => data.id)).size).toBe(1);
  }
  expect((await withdraw(player, 101, { 'idempotency-key': 'out' })).status).toBe(409);
  expect(await cashOfPlayer(player)).toBe(9900);
  expect(
    successes(await Promise.all([player, elsewhere(rival)].map((each) => deposit(each, { utr: contested })))),
  ).toBe(1);
});

describe('the hosted checkout', () => {
  const send = (client: Client, { body, headers }: { body: string; headers: Record<string, string> }) =>
    client.postRaw('/deposit/fastpayme/webhook', body, headers);
  const statusesOf = async (player: Client) =>
    (await player.ok('get', '/deposit/get')).items.map(({ status }: any) => status);

  async function order() {
    const player = await registeredPlayer(server, { funds: 0 });
    return { player, ...(await player.ok('post', '/deposit/fastpayme', { amount: 25.5 })) };
  }

  test('credits once on a signed webhook, however often and wherever it arrives', async () => {
    const { player, id, utr, checkoutUrl } = await order();
    expect(checkoutUrl).toContain(binance.orders.get(utr).prepayId);
    expect(binance.orders.get(utr)).toMatchObject({
      orderAmount: 25.5,
      returnUrl: `${server.url()}/deposit/list`,
    });
    expect((await player.post('/deposit/cancel', { id })).code).toBe('CANCEL_NOT_OFFERED');

    const answers = await onBothNodes(server.visitor(), (each) => send(each, binance.webhook(utr)));
    expect(answers.map(({ body }) => body.returnCode)).toEqual(Array(4).fill('SUCCESS'));
    await send(server.visitor(), binance.webhook(utr, { status: 'PAY_CLOSED' }));
    expect([await cashOfPlayer(player), await statusesOf(player)]).toEqual([25.5, ['approved']]);
  });

  test.each([
    ['WAP', 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1'],
    ['WAP', 'Mozilla/5.0 (Linux; Android 10; K) Chrome/126.0.0.0 Safari/537.36'],
    ['WEB', 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/126.0.0.0 Safari/537.36'],
  ])('tells Binance Pay %s for %s', async (terminalType, userAgent) => {
    const player = await registeredPlayer(server, { funds: 0 });
    const { data } = await player.post('/deposit/fastpayme', { amount: 10 }, { 'user-agent': userAgent });
    expect(binance.orders.get(data.utr).env).toEqual({ terminalType });
  });

  test('credits nothing on a forged webhook, or on one about another sum or order', async () => {
    const { player, utr } = await order();
    const [genuine, closed] = [binance.webhook(utr), binance.webhook(utr, { status: 'PAY_CLOSED' })];
    const callsBefore = binance.calls.length;
    for (const forged of [
      { body: genuine.body, headers: {} },
      { body: genuine.body, headers: closed.headers },
      { body: genuine.body, headers: { ...genuine.headers, 'BinancePay-Timestamp': '1' } },
      { body: genuine.body, headers: { ...genuine.headers, 'BinancePay-Certificate-SN': 'other' } },
      { body: genuine.body, headers: { ...genuine.headers, 'BinancePay-Certificate-SN': 'another' } },
      binance.webhook(utr, { key: newKeys().privateKey }),
    ])
      expect((await send(server.visitor(), forged)).status).toBe(401);
    expect(binance.calls.length - callsBefore).toBeLessThan(2);
    await send(server.visitor(), binance.webhook(utr, { id: '777' }));
    await send(server.visitor(), binance.webhook(utr, { fee: 0.01 }));
    expect([await cashOfPlayer(player), await statusesOf(player)]).toEqual([0, ['pending']]);
  });

  test('keeps an order that was paid with another sum in front of staff, however long they take', async () => {
    const { player, id, utr } = await order();
    Object.assign(binance.orders.get(utr), { status: 'PAID', orderAmount: 20 });
    await server.clock.jump(4 * 24 * 60 * MINUTE);
    expect([await cashOfPlayer(player), await statusesOf(player)]).toEqual([0, ['pending']]);
    await (await server.staff()).ok('post', `/admin/deposits/${id}/decline`, { reason: 'Another sum' });
  });

  test('finds a payment whose webhook was lost, and credits once one that is reported late', async () => {
    const [lost, late] = [await order(), await order()];
    binance.orders.get(lost.utr).status = 'PAID';
    await server.clock.jump(40 * MINUTE);
    expect([await statusesOf(lost.player), await statusesOf(late.player)]).toEqual([
      ['approved'],
      ['expired'],
    ]);
    await onBothNodes(server.visitor(), (each) => send(each, binance.webhook(late.utr)));
    expect([await cashOfPlayer(late.player), await statusesOf(late.player)]).toEqual([
      25.5,
      ['approved', 'expired'],
    ]);
  });

  test('tries again after a failure or silence, and stores nothing if no order opens', async () => {
    binance.troubles.push(503);
    const { player, utr } = await order();
    binance.troubles.push(400);
    expect((await player.post('/deposit/fastpayme', { amount: 10 })).code).toBe('CHECKOUT_FAILED');
    expect(await statusesOf(player)).toEqual(['pending']);

    const { BINANCE_PAY_API_KEY: apiKey, BINANCE_PAY_SECRET: secret, BINANCE_PAY_URL: url } = binance.env;
    const impatient = binancePay({
      apiKey,
      secret,
      url,
      clock: server.clock,
      random: seededRandom('x'),
      timeoutMs: 100,
    });
    binance.troubles.push('silence', 'silence', 'silence');
    await expect(impatient.queryOrder(utr)).rejects.toMatchObject({ name: 'TimeoutError' });
  });
});
