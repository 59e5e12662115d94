import type { RouteSpec } from '@pavilion/contract';
import { routes } from '@pavilion/contract/routes';
import {
  ADMIN_PASSWORD,
  type Client,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';

const TABLE: RouteSpec[] = Object.values(routes);

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({
    brands: [
      testBrand('alpha', { domains: ['alpha.example'] }),
      testBrand('beta'),
      testBrand('bare', { features: [] }),
    ],
  });
});
afterAll(() => server.stop());

async function codesFor(client: Client, specs: RouteSpec[]) {
  expect(specs.length).toBeGreaterThan(0);
  const codes = new Set();
  for (const { method, path } of specs)
    codes.add((await client.send(method, `/api${path.replace(/:\w+/g, '1')}`)).code ?? `${path} answered`);
  return [...codes];
}

test('OpenAPI lists exactly the routes of the contract', async () => {
  const { paths } = (await server.visitor().get('/openapi.json')).body;
  const served = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect(served.sort()).toEqual(
    TABLE.map(({ method, path }) => `${method} /api${path.replace(/:(\w+)/g, '{$1}')}`).sort(),
  );
  expect(
    paths['/api/bet/match/odds'].post.requestBody.content['application/json'].schema.properties.stake.type,
  ).toBe('number');
});

test('the routes of a feature that a brand leaves out are refused', async () => {
  expect(
    await codesFor(
      server.visitor('bare'),
      TABLE.filter(({ feature }) => feature),
    ),
  ).toEqual(['FEATURE_DISABLED']);
});

test('a token works bare or after Bearer', async () => {
  const player = await server.demoPlayer();
  expect((await player.as(`Bearer ${player.token}`).get('/profile')).status).toBe(200);
});

test('the brand is found by a known Origin, else by Host, and by refererLocal only in development', async () => {
  const titleWith = async (headers) => {
    const { data, code } = await server.visitor('beta').get('/getAppDetails', headers);
    return code ?? /Alpha|Beta/.exec(data.SEO_TITLE)?.[0];
  };
  expect(await titleWith({ origin: 'https://alpha.example' })).toBe('Alpha');
  expect(await titleWith({ origin: 'https://stranger.example' })).toBe('Beta');
  expect(await titleWith({ host: 'ALPHA.example:443' })).toBe('Alpha');
  expect(await titleWith({ host: 'stranger.example' })).toBe('UNKNOWN_BRAND');
  expect(await titleWith({ refererLocal: 'http://alpha.localhost:5173' })).toBe('Beta');
  await server.restart({ env: { NODE_ENV: 'development' } });
  expect(await titleWith({ refererLocal: 'http://alpha.localhost:5173' })).toBe('Alpha');
});

test.each(['/nothing', '/bet/matches/%E0%A4%A'])('%s gets an error in the usual form', async (path) => {
  expect((await server.visitor().get(path)).body).toMatchObject({
    error: true,
    code: expect.stringMatching(/NOT_FOUND|INVALID_REQUEST/),
  });
});

describe('staff', () => {
  const login = (username: string, password: string) =>
    server.visitor().post('/admin/login', { username, password });

  test('sign in whatever the case of their name, and their token ends at sign-out or after 12 hours', async () => {
    const [first, second] = [
      (await login(' Admin ', ADMIN_PASSWORD)).data.token,
      (await login('admin', ADMIN_PASSWORD)).data.token,
    ];
    const signOut = async (token: string) => (await server.visitor().as(token).post('/admin/signout')).status;
    expect([await signOut(first), await signOut(first)]).toEqual([200, 401]);
    await server.clock.jump(12 * 3_600_000);
    expect(await signOut(second)).toBe(401);
  });

  test.each([
    [{ sportId: 3 }, /sportId/],
    [{ name: ' ' }, /name/],
    [{ name: 'A\u0000B' }, /name/],
    [{ startsAt: 'tomorrow' }, /startsAt: must be an ISO time/],
    [
      { markets: [{ kind: 'match_odds', name: 'Odds', runners: ['A', 'a '] }] },
      /runners: must all have different names/,
    ],
  ])('are told what is wrong with the match %j', async (change, cause) => {
    const match = {
      sportId: 4,
      name: 'A v B',
      startsAt: '2030-06-01T12:00:00+05:30',
      markets: [{ kind: 'match_odds', name: 'Odds', runners: ['A', 'B'] }],
    };
    expect(
      (await (await server.staff()).post('/admin/matches', { ...match, ...change })).body.message,
    ).toMatch(cause);
  });

  test('get one message for a wrong name or password, and 20 tries in 5 minutes', async () => {
    const answers = [];
    for (let count = 0; count < 21; count++)
      answers.push(await login(count % 2 ? 'admin' : 'nobody', 'wrong'));
    expect(answers.map(({ code }) => code)).toEqual([
      ...Array(20).fill('INVALID_CREDENTIALS'),
      'RATE_LIMITED',
    ]);
    expect(answers[20].headers['retry-after']).toBe('300');
    await server.clock.jump(5 * 60_000);
    expect((await login('admin', ADMIN_PASSWORD)).status).toBe(200);
  });
});
