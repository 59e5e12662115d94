import { sql } from 'kysely';
import {
  bet,
  betOn,
  type Client,
  moneyOf,
  settle,
  startTestServer,
  testBrand,
  type TestServer,
  verify,
} from '@pavilion/testing-server';

const BRANDS = [
  testBrand('alpha'),
  testBrand('beta'),
  testBrand('euro-play', { currency: 'EUR' }),
  testBrand('euro-real', { currency: 'EUR', moneyMode: 'real' }),
];

let server: TestServer;
let registered = 0;
beforeAll(async () => void (server = await startTestServer({ brands: BRANDS })));
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

async function funded(brandId: string): Promise<Client> {
  const visitor = server.visitor(brandId);
  const serial = ++registered;
  const { token, user } = await visitor.ok('post', '/register', {
    name: 'Player',
    username: `player${serial}`,
    password: 'Secret-123',
    mobile: `98765000${10 + serial}`,
    country_code: '91',
  });
  await server.credit(user.id, 1000);
  if (brandId === 'euro-real') await verify(server, visitor.as(token));
  return visitor.as(token);
}

test('brands share a book only when their currency and money mode are the same', async () => {
  const {
    gameId,
    markets: [market],
  } = await server.createMatch();
  await bet(await funded('alpha'), market!, 0, 'lay', 2, 100);
  await bet(await funded('euro-play'), market!, 0, 'lay', 3, 50);

  const offered = async (brandId: string) =>
    (await server.visitor(brandId).ok('get', `/bet/matches/${gameId}`)).markets[0].runners[0].back;
  expect(await Promise.all(BRANDS.map(({ id }) => offered(id)))).toEqual([
    [{ price: 2, size: 100 }],
    [{ price: 2, size: 100 }],
    [{ price: 3, size: 50 }],
    [],
  ]);
  expect(await bet(await funded('beta'), market!, 0, 'back', 2, 200)).toMatchObject({
    matchedStake: 100,
    averageOdds: 2,
  });
  expect(await bet(await funded('euro-real'), market!, 0, 'back', 2, 200)).toMatchObject({ matchedStake: 0 });
});

test('each pool settles through accounts of its own', async () => {
  const [market] = (await server.createMatch()).markets;
  for (const [brandId, stake] of [
    ['beta', 10],
    ['euro-play', 20],
    ['euro-real', 40],
  ] as const) {
    await bet(await funded(brandId), market!, 0, 'lay', 2, stake);
    await bet(await funded(brandId), market!, 0, 'back', 2, stake);
  }
  await settle(await server.staff(), market!, 0);

  const { rows } =
    await sql`select destination, currency, money_mode, amount from postings where destination like 'house:commission%' order by amount`.execute(
      server.database.db,
    );
  expect(rows.map(Object.values)).toEqual([
    ['house:commission:beta', 'PLAY', 'play', 50_000n],
    ['house:commission:euro-play', 'EUR', 'play', 100_000n],
    ['house:commission:euro-real', 'EUR', 'real', 200_000n],
  ]);
});

test('a real-money brand has no demo login, and neither sees a replay nor bets on one', async () => {
  const { platform, services } = server.pavilion;
  const lease = (await platform.leases.acquire('test', 1000))!;
  const markets = [
    { key: 'odds', kind: 'match_odds' as const, name: 'Match Odds', runners: ['A', 'B'], betDelayMs: 5000 },
  ];
  const gameId = await services.betting.board.list(lease, {
    key: 'replay',
    sportId: 4,
    name: 'A v B',
    competition: null,
    startsAt: server.clock.date(),
    source: 'replay',
    credit: null,
    markets,
  });
  await services.betting.board.update(lease, gameId, {
    markets: [{ key: 'odds', status: 'open', probabilities: [0.5, 0.5] }],
  });
  const [market] = (await server.visitor('euro-play').ok('get', `/bet/matches/${gameId}`)).markets;
  const real = await funded('euro-real');

  expect((await real.post('/login/demo')).body.error).toBe(true);
  expect((await real.ok('get', '/bet/matches')).map((match) => match.gameId)).not.toContain(gameId);
  expect((await real.post('/bet/match/odds', betOn(market, 0, 'back', 1.5, 10))).code).toBe(
    'MARKET_NOT_FOUND',
  );
  expect((await moneyOf(real)).exposure).toBe(0);

  await services.betting.board.finish(lease, gameId, []);
  const listedTo = async (brandId: string) =>
    (await server.visitor(brandId).ok('get', '/bet/results?search=a+v+b')).items.map((match) => match.gameId);
  expect(await listedTo('euro-play')).toContain(gameId);
  expect(await listedTo('euro-real')).not.toContain(gameId);
  for (const path of [
    `results/${gameId}`,
    ...['scorecard', 'log', 'form'].map((part) => `matches/${gameId}/${part}`),
  ])
    expect((await real.get(`/bet/${path}`)).code).toBe('MATCH_NOT_FOUND');
});
