import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { Redis } from 'ioredis';
import { sql } from 'kysely';
import {
  ADMIN_PASSWORD,
  bet,
  betOn,
  Client,
  eventually,
  freePort,
  moneyOf,
  POSTGRES_URL,
  startTestServer,
  TEST_REDIS_URL,
  type TestServer,
} from '@pavilion/testing-server';

/** Stands between the nodes and Redis, so that a test can take Redis away from them alone. */
async function openCuttableLink(target: URL) {
  const sockets = new Set<Socket>();
  const subscribers = new Set<Socket>();
  let isCut = false;
  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(target.port || 6379), target.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
    near.on('data', (chunk) => chunk.includes('subscribe') && subscribers.add(near));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: Object.assign(new URL(target), { host: `127.0.0.1:${(server.address() as AddressInfo).port}` }).href,
    cut,
    cutSubscribers: () => subscribers.forEach((socket) => socket.destroy()),
    mend: () => (isCut = false),
    close: () => (cut(), server.close()),
  };
}

const withRedis = POSTGRES_URL && TEST_REDIS_URL ? describe : describe.skip;

withRedis('two nodes with Redis', () => {
  let server: TestServer;
  const prefix = randomUUID();
  let otherPort: number;
  let link: Awaited<ReturnType<typeof openCuttableLink>>;
  const onOther = (client: Client) => new Client(otherPort, client.brandId, client.token);

  beforeAll(async () => {
    link = await openCuttableLink(new URL(TEST_REDIS_URL!));
    server = await startTestServer({ env: { REDIS_URL: link.url, REDIS_PREFIX: prefix } });
    otherPort = (await server.addNode()).port;
  });
  afterAll(async () => {
    await server.stop();
    link.close();
  });

  test('a socket on one node hears of a fill, a balance and a price from the other', async () => {
    const { gameId, markets } = await server.createMatch();
    const [backer, layer] = [await server.demoPlayer(), await server.demoPlayer()];
    const [own, prices] = [await backer.socket(), await backer.socket('/prices', 'polling')];
    await prices.emitWithAck('subscribe', { gameIds: [gameId] });

    await bet(onOther(backer), markets[0], 0, 'back', 2, 10);
    await bet(onOther(layer), markets[0], 0, 'lay', 2, 10);
    await eventually(() => {
      expect(own.heard('update_balance').at(-1)).toMatchObject({ balance: 9990 });
      expect(own.heard('bets_changed').at(-1).bets).toMatchObject([{ matchedStake: 10 }]);
      expect(prices.heard('market_delta').at(-1).totalMatched).toBeGreaterThan(0);
    });
    own.close();
    prices.close();
  });

  test('the deltas of bets on both nodes reach a socket in order, with no gap', async () => {
    const { gameId, markets } = await server.createMatch();
    const player = await server.demoPlayer();
    const prices = await player.socket('/prices');
    await prices.emitWithAck('subscribe', { gameIds: [gameId] });

    for (let turn = 0; turn < 20; turn++)
      await bet(turn % 2 ? onOther(player) : player, markets[0], 0, 'back', 2, 1);
    await eventually(() => expect(prices.heard('market_delta').at(-1).seq).toBe(20));
    const deltas = prices.heard('market_delta');
    expect(deltas.map(({ from }) => from)).toEqual([0, ...deltas.slice(0, -1).map(({ seq }) => seq)]);
    expect(deltas.at(-1).runners[0]).toMatchObject({ lay: [{ price: 2, size: 20 }] });
    prices.close();
  });

  test('signing out on one node closes the socket on the other', async () => {
    const player = await server.demoPlayer();
    const socket = await player.socket();
    await onOther(player).ok('post', '/signout');
    await eventually(() => expect(socket.connected).toBe(false));
  });

  test('tries are counted across nodes, and a success is given back', async () => {
    const login = async (client: Client, password: string) =>
      (await client.post('/admin/login', { username: 'admin', password })).code;
    const nodes = [server.visitor(), onOther(server.visitor())];
    expect(await login(nodes[0]!, ADMIN_PASSWORD)).toBeUndefined();
    const codes = [];
    for (let tries = 0; tries < 21; tries++) codes.push(await login(nodes[tries % 2]!, 'wrong'));
    expect(codes).toEqual([...Array(20).fill('INVALID_CREDENTIALS'), 'RATE_LIMITED']);
    // Redis ends a window by its own clock, so five minutes are taken off each count's life.
    const redis = new Redis(TEST_REDIS_URL!);
    for (const key of await redis.keys(`${prefix}:tries:*`))
      await redis.pexpire(key, (await redis.pttl(key)) - 5 * 60_000);
    redis.disconnect();
    expect(await login(nodes[1]!, ADMIN_PASSWORD)).toBeUndefined();
  });

  test('without Redis bets go on, and on its return sockets are made to catch up', async () => {
    const [market] = (await server.createMatch()).markets;
    const player = await server.demoPlayer();
    const before = await player.socket();

    link.cut();
    await bet(player, market, 0, 'back', 2, 10);
    await eventually(() => expect(before.heard('update_balance')).toMatchObject([{ balance: 9990 }]));
    link.mend();
    await eventually(() => expect(before.connected).toBe(false));

    const after = await player.socket();
    await eventually(async () => {
      await bet(onOther(player), market, 0, 'back', 2, 1);
      expect(after.heard('update_balance')).not.toEqual([]);
    });
    after.close();
    expect(await server.audit()).toEqual([]);
  });

  test('sockets are made to catch up when only the subscriber lost Redis', async () => {
    const socket = await server.visitor().socket('/prices');
    link.cutSubscribers();
    await eventually(() => expect(socket.connected).toBe(false));
    socket.close();
  });
});

test('a Redis that cannot be used stops the start, with the reason', async () => {
  await expect(
    startTestServer({ env: { REDIS_URL: `redis://127.0.0.1:${await freePort()}` } }),
  ).rejects.toThrow(
    POSTGRES_URL ? /^Cannot use the server in REDIS_URL: .*ECONNREFUSED/ : /^REDIS_URL needs DATABASE_URL/,
  );
});

(POSTGRES_URL ? test : test.skip)(
  'a request that the database never answers is told to try again, and its repeat works',
  async () => {
    const server = await startTestServer({ env: { LOG_LEVEL: 'silent' } });
    const [market] = (await server.createMatch()).markets;
    const player = await server.demoPlayer();
    const place = () =>
      player.post('/bet/match/odds', betOn(market!, 0, 'back', 2, 10), { 'idempotency-key': 'once' });

    await server.database.transaction(async ({ db }) => {
      await sql`lock table wallets`.execute(db);
      server.database.cutSilentConnections(1000);
      expect(await place()).toMatchObject({ status: 503, code: 'TRY_AGAIN' });
    });
    await eventually(async () => expect((await place()).status).toBe(200));
    expect(await moneyOf(player)).toMatchObject({ exposure: 10 });
    await server.stop();
  },
);
