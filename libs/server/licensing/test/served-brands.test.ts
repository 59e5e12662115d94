import {
  bet,
  moneyOf,
  registeredPlayer,
  settle,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';

let server: TestServer;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const brandsInConsole = async () =>
  (await (await server.staff()).ok('get', '/admin/brands')).map(({ id }) => id);

test('a brand that BRANDS leaves out is out of reach, and its books stay whole', async () => {
  const [left, kept] = [await registeredPlayer(server), await registeredPlayer(server, { brandId: 'beta' })];
  const market = (await server.createMatch()).markets[0]!;
  await bet(left, market, 0, 'back', 2, 100);
  await bet(kept, market, 0, 'lay', 2, 100);
  await bet(left, market, 0, 'back', 3, 50);

  await server.restart({
    brands: [testBrand('alpha'), testBrand('beta'), testBrand('unused')],
    env: { BRANDS: ' Beta, ' },
  });
  for (const brandId of ['alpha', 'unused'])
    expect((await server.visitor(brandId).get('/getAppDetails')).code).toBe('UNKNOWN_BRAND');
  expect((await left.get('/profile')).status).toBe(401);
  expect(await server.visitor().as(kept.token).ok('get', '/profile')).toBeDefined();
  expect(await brandsInConsole()).toEqual(['alpha', 'beta']);
  expect(await bet(kept, market, 0, 'lay', 3, 50)).toMatchObject({ matchedStake: 0 });
  await settle(await server.staff(), market, 0);
  expect(await server.audit()).toEqual([]);

  await server.restart({ env: {} });
  expect(await moneyOf(left)).toEqual({ cash: 10_095, balance: 10_095, exposure: 0 });
});

test.each([
  [{ BRANDS: 'beta,gamma' }, 'BRANDS names gamma, but the brands are alpha, beta.'],
  [{ BRANDS: 'beta', DEFAULT_BRAND: 'alpha' }, 'DEFAULT_BRAND must be one of beta.'],
  [{ BRANDS: ',' }, /^BRANDS must list/],
])('%j stops the start', (env, message) =>
  expect(startTestServer({ env }).then((started) => started.stop())).rejects.toThrow(message),
);

test('the rules page is told the fancy settings in force', async () => {
  const rules = () => server.visitor().ok('get', '/app/rules');
  expect(await rules()).toEqual({ fancyRain: 'void', fancyPenaltyRuns: 'counted' });
  await server.restart({ env: { FANCY_RAIN: 'settle', FANCY_PENALTY_RUNS: 'ignored' } });
  expect(await rules()).toEqual({ fancyRain: 'settle', fancyPenaltyRuns: 'ignored' });
});
