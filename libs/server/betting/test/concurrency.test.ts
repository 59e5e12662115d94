import { seededRandom } from '@pavilion/runtime';
import { sql } from 'kysely';
import {
  bet,
  betOn,
  betsOf,
  Client,
  moneyOf,
  type Player,
  settle,
  startTestServer,
  type TestServer,
} from '@pavilion/testing-server';

// Three nodes, so that on PostgreSQL the batches really race for the same locks.
let server: TestServer;
let ports: number[];
beforeAll(async () => {
  server = await startTestServer();
  ports = [server.port, (await server.addNode()).port, (await server.addNode()).port];
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

const via = (turn: number, player: Player) =>
  new Client(ports[turn % ports.length]!, undefined, player.token);
const times = <Result>(count: number, run: (turn: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: count }, (_, turn) => run(turn)));

test('100 bets at once from one wallet, across markets, never hold more than it has', async () => {
  const { markets } = await server.createMatch(['Home', 'Away'], 6);
  const player = await server.demoPlayer();
  // Each node gets markets of its own, so only the wallet's lock stands between them.
  const answers = await times(100, (turn) =>
    via(turn, player).post('/bet/match/odds', betOn(markets[turn % 6]!, 0, 'back', 2, 300)),
  );

  expect(answers.filter(({ status }) => status === 200)).toHaveLength(33);
  expect(answers.filter(({ code }) => code === 'INSUFFICIENT_FUNDS')).toHaveLength(67);
  expect(await moneyOf(player)).toEqual({ cash: 10_000, exposure: 9900, balance: 100 });
});

test('one key sent 30 times at once places one bet, and all get its reply', async () => {
  const [market] = (await server.createMatch()).markets;
  const player = await server.demoPlayer();
  const answers = await times(30, (turn) =>
    via(turn, player).post('/bet/match/odds', betOn(market!, 0, 'back', 2, 10), {
      'idempotency-key': 'once',
    }),
  );

  expect(new Set(answers.map(({ status, body }) => JSON.stringify([status, body]))).size).toBe(1);
  expect(await betsOf(player)).toMatchObject([{ betId: answers[0]!.data.betId }]);
});

test('one key sent at once for different markets places one bet', async () => {
  const { markets } = await server.createMatch(['Home', 'Away'], 3);
  const player = await server.demoPlayer();
  const answers = await times(3, (turn) =>
    via(turn, player).post('/bet/match/odds', betOn(markets[turn]!, 0, 'back', 2, 10), {
      'idempotency-key': 'once',
    }),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
});

test('players trading with each other across markets and nodes all get through', async () => {
  const { markets } = await server.createMatch(['Home', 'Away'], 4);
  const players = await times(7, () => server.demoPlayer());
  const answers = await times(210, (turn) =>
    via(turn, players[turn % 7]!).post(
      '/bet/match/odds',
      betOn(
        markets[(turn >> 1) % 4]!,
        0,
        turn % 2 ? 'back' : 'lay',
        [1.9, 2, 2.1][turn % 3]!,
        5 + (turn % 11),
      ),
    ),
  );
  expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
  expect(answers.filter(({ data }) => data.matchedStake > 0).length).toBeGreaterThan(30);
});

test('bets that race a settlement are refused or settled, and leave no hold', async () => {
  const [market] = (await server.createMatch()).markets;
  const [ann, bob, staff] = [await server.demoPlayer(), await server.demoPlayer(), await server.staff()];
  await bet(bob, market!, 0, 'lay', 2, 1000);
  const place = (turn: number) => via(turn, ann).post('/bet/match/odds', betOn(market!, 0, 'back', 2, 10));
  const [before, , after] = await Promise.all([
    times(20, place),
    settle(staff, market!, 1),
    times(20, place),
  ]);

  const answers = [...before, ...after];
  expect(answers.filter(({ status, code }) => status !== 200 && code !== 'MARKET_CLOSED')).toEqual([]);
  const cash = 10_000 - 10 * answers.filter(({ status }) => status === 200).length;
  expect(await moneyOf(ann)).toEqual({ cash, balance: cash, exposure: 0 });
});

test('more players than one transaction pays are each paid once, while they bet on another market', async () => {
  const { markets } = await server.createMatch(['Home', 'Away'], 2);
  const players = await times(210, () => server.demoPlayer());
  const sideOf = (turn: number) => (turn % 2 === 0 ? 'back' : 'lay');
  const everyoneBets = (market: number) =>
    times(players.length, (turn) =>
      bet(via(turn, players[turn]!), markets[market]!, 0, sideOf(turn), 2, 100),
    );
  await everyoneBets(0);

  await Promise.all([settle(await server.staff(), markets[0]!, 0), everyoneBets(1)]);
  expect(await Promise.all(players.map(moneyOf))).toMatchObject(
    players.map((_, turn) => ({ cash: sideOf(turn) === 'back' ? 10_095 : 9900, exposure: 100 })),
  );
});

test('bursts of orders that cross-match with many resting owners all go through, and settle to zero', async () => {
  const random = seededRandom('bursts');
  const { markets } = await server.createMatch(['Home', 'Away', 'Draw']);
  const market = markets[0]!;
  const players = await times(24, () => server.demoPlayer());
  const prices = [2.5, 2.8, 2.9, 3, 3.1, 3.2, 3.75];

  for (let burst = 0; burst < (process.env.PAVILION_FULL ? 60 : 8); burst++) {
    // Only a few players act in each burst, so that the others' wallets are locked just for being in reach.
    const answers = await times(12, (turn) => {
      const player = players[(burst * 3 + (turn % 3)) % players.length]!;
      const body = betOn(
        market,
        random.int(3),
        random.int(2) ? 'back' : 'lay',
        prices[random.int(prices.length)]!,
        (100 + random.int(3000)) / 100,
      );
      return via(burst, player).post('/bet/match/odds', body);
    });
    expect(answers.filter(({ status }) => status !== 200)).toEqual([]);
  }
  const { rows } =
    await sql`select from fills where market_id = ${market.marketId} and (back_order_id is null or lay_order_id is null)`.execute(
      server.database.db,
    );
  expect(rows.length).toBeGreaterThan(10);
  expect(await server.audit()).toEqual([]);
  await settle(await server.staff(), market, 2);
});
