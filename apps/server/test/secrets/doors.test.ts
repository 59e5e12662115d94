import type { RouteSpec } from '@pavilion/contract';
import { routes } from '@pavilion/contract/routes';
import { type BlackjackMove, replayBlackjack, shoeOf } from '@pavilion/fairness';
import { createStaffAccounts } from '@pavilion/staff';
import { openTestDatabase } from '@pavilion/testing-database';
import { openToLan } from '../../src/cli/lan';
import { readSettings } from '../../src/settings';
import {
  ADMIN_PASSWORD,
  bet,
  Client,
  POSTGRES_URL,
  settle,
  startTestServer,
  testBrand,
  TestServer,
  verifiedPlayer,
} from '@pavilion/testing-server';
import { rigSeeds } from '@pavilion/testing-server/casino';

const brands = [testBrand('alpha'), testBrand('fenced', { allowedCountries: ['MT'] })];
let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({
    brands,
    env: { TRUST_PROXY: '127.0.0.1', COUNTRY_HEADER: 'CF-IPCountry' },
  });
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

test('--lan serves its own brand to players, and nothing to staff', async () => {
  const lan = await openToLan(server.pavilion.httpServer, brands.slice(0, 1), readSettings({ PORT: '0' }));
  try {
    const door = new Client(Number(/(?:http:\S+:|is on port )(\d+)/.exec(lan.invitation)![1]));
    const login = { username: 'admin', password: ADMIN_PASSWORD };
    for (const path of ['/admin/login', '/%61dmin/login'])
      expect((await door.post(path, login)).status).toBe(404);

    expect(await door.ok('get', '/getAppDetails')).toMatchObject({ NO_BACK_OFFICE: true });
    expect(await server.visitor().ok('get', '/getAppDetails')).not.toHaveProperty('NO_BACK_OFFICE');

    const staff = door.as((await server.staff()).token);
    for (const { method, path } of (Object.values(routes) as RouteSpec[]).filter(
      ({ access }) => access === 'staff',
    ))
      expect([path, (await staff.send(method, `/api${path.replace(/:\w+/g, '1')}`)).code]).toEqual([
        path,
        'NOT_FOUND',
      ]);

    const { token } = (await door.post('/login/demo', {}, { origin: 'http://fenced.localhost' })).data;
    expect((await server.visitor('alpha').as(token).get('/profile')).status).toBe(200);
  } finally {
    lan.close();
  }
});

test('from a country that is not served, a hand can be finished but not doubled or split', async () => {
  const home = { 'cf-ipcountry': 'MT' };
  const { token, user } = (await server.visitor('fenced').post('/login/demo', {}, home)).data;
  const player = Object.assign(server.visitor('fenced').as(token), { id: user.id });
  await rigSeeds(server, player, (floats) => replayBlackjack(shoeOf(floats), []).allowed.includes('split'));
  const { roundId } = (await player.post('/casino/play', { gameId: 'blackjack', stake: 10 }, home)).data;
  const abroad = (move: BlackjackMove) =>
    player.post('/casino/act', { roundId, step: 0, action: { move } }, { 'cf-ipcountry': 'US' });

  for (const move of ['double', 'split'] as const)
    expect((await abroad(move)).code).toBe('COUNTRY_NOT_ALLOWED');
  expect((await abroad('stand')).data).toMatchObject({ status: 'settled', stake: 10 });
});

test('a short ADMIN_PASSWORD stops a start for as long as it would open the account', async () => {
  const other = new TestServer(await openTestDatabase(), server.clock, { env: { ADMIN_PASSWORD: 'a' } });
  const start = () => other.startNode().then((node) => node.stop());
  try {
    await expect(start()).rejects.toThrow(/ADMIN_PASSWORD must be 12 characters or more. Choose/);
    const accounts = createStaffAccounts({ ...server.pavilion.platform, database: other.database });
    await accounts.add('admin', 'a');
    await expect(start()).rejects.toThrow(/staff reset-password admin$/);
    await accounts.resetPassword('admin');
    await start();
  } finally {
    await other.stop();
  }
});

(POSTGRES_URL ? test : test.skip)('sample players do not outlive a start on PostgreSQL', async () => {
  const { password, brandIds } = await server.services.kyc.ensureSamplePlayers(
    server.services.identity.accounts,
  );
  const logIn = (brandId: string) => server.visitor(brandId).post('/login', { username: 'sample', password });
  const { token, user } = (await logIn('alpha')).data;
  const sample = server.visitor().as(token);
  const [market] = (await server.createMatch()).markets;
  await bet(sample, market!, 0, 'back', 2, 100);
  await bet(await verifiedPlayer(server), market!, 0, 'lay', 2, 40);

  await server.restart();
  await server.services.identity.accounts.setBlocked(user.id, false, 1);
  expect(brandIds).toHaveLength(2);
  for (const brandId of brandIds) expect((await logIn(brandId)).code).toBe('INVALID_CREDENTIALS');
  expect((await sample.get('/profile')).status).toBe(401);
  expect(await server.services.ledger.walletState(user.id)).toMatchObject({ cash: 40, balance: 0 });
  await settle(await server.staff(), market!, 1);
  expect(await server.services.ledger.walletState(user.id)).toMatchObject({ cash: 0 });
});
