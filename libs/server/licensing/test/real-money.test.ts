import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkBrandsMayStart, needsAllowedCountry } from '../src';
import type { RouteSpec } from '@pavilion/contract';
import { routes } from '@pavilion/contract/routes';
import {
  type Client,
  registeredPlayer,
  scratchFolder,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { countryFile } from './country-file';

const READY = testBrand('cash', {
  moneyMode: 'real',
  currency: 'EUR',
  licence: 'Licensed by a test.',
  ownLegalPages: ['terms', 'privacypolicy'],
  allowedCountries: ['MT', 'IE'],
  gateways: ['m_binance_tron'],
});

describe('the start-up checks', () => {
  const equipped = {
    TRUST_PROXY: [],
    GEOIP_FILE: 'countries.mmdb',
    hasSmsProvider: true,
    hasEncryptionKey: true,
  };
  const bare = { TRUST_PROXY: [], hasSmsProvider: false, hasEncryptionKey: false };

  test('pass play money with nothing, and real money with everything', () => {
    expect(() => checkBrandsMayStart([testBrand('alpha')], bare)).not.toThrow();
    expect(() => checkBrandsMayStart([READY], equipped)).not.toThrow();
  });

  test('list everything that is missing at once', () => {
    const brand = testBrand('cash', {
      moneyMode: 'real',
      currency: 'EUR',
      features: ['auth', 'wallet', 'content'],
      phoneCountries: 'india',
    });
    const causes = [
      'licence',
      'allowedCountries',
      'm_bkash',
      'm_nagad',
      'm_paytm',
      'phoneCountries',
      'kyc',
      'protection',
      '/terms',
      '/privacypolicy',
      'GEOIP_FILE',
      'TWILIO_',
      'ENCRYPTION_KEY',
    ];
    expect(() => checkBrandsMayStart([brand], bare)).toThrow(
      new RegExp(
        `^The real-money brand cash cannot start until you:${causes.map((cause) => `\\n  - .*${cause}.*`).join('')}$`,
      ),
    );
  });

  test.each([
    [{ allowedCountries: ['MT', 'IN'] }, {}, /take IN out/],
    [{ allowedCountries: ['BD'] }, {}, /take BD out/],
    [
      { ownLegalPages: ['terms' as const] },
      {},
      /until you:\n {2}- replace the template of \/privacypolicy.*$/,
    ],
    [{ licence: ' ' }, {}, /licence statement/],
    [{}, { COUNTRY_HEADER: 'cf-ipcountry' }, /set TRUST_PROXY/],
    [{ moneyMode: 'play' as const }, { GEOIP_FILE: undefined }, /play-money brand cash/],
  ])('refuse %j with %j', (change, settings, cause) => {
    expect(() => checkBrandsMayStart([{ ...READY, ...change }], { ...equipped, ...settings })).toThrow(cause);
  });
});

describe('the country rule', () => {
  const folder = scratchFolder();
  const file = join(folder, 'countries.mmdb');
  const TABLE = (Object.values(routes) as RouteSpec[]).filter(
    ({ access }) => access === 'player' || access === 'visitor',
  );
  let server: TestServer;
  let player: Client;

  beforeAll(async () => {
    writeFileSync(file, countryFile('MT', 'US'));
    server = await startTestServer({
      brands: [testBrand('alpha'), { ...READY, allowedCountries: undefined }],
    });
    player = await registeredPlayer(server, { brandId: 'cash' });
    await server.restart({
      brands: [testBrand('alpha'), READY],
      env: { TRUST_PROXY: '127.0.0.0/8', COUNTRY_HEADER: 'CF-IPCountry', GEOIP_FILE: file },
    });
  });
  afterAll(async () => {
    await server.stop();
    rmSync(folder, { recursive: true });
  });

  const isRefused = async (path: string, headers = {}, client = player) =>
    (await client.post(path.replace(/:\w+/g, '1'), {}, headers)).code === 'COUNTRY_NOT_ALLOWED';

  test('covers registering and every stake and deposit, and no withdrawal', async () => {
    const covered = TABLE.filter(needsAllowedCountry).map(({ path }) => path);
    expect(covered).toEqual(
      expect.arrayContaining([
        '/register',
        '/sendOtpToMobile',
        '/bet/match/odds',
        '/deposit/create',
        '/casino/play',
      ]),
    );
    for (const path of covered)
      expect([
        path,
        await isRefused(path, { 'cf-ipcountry': 'US' }),
        await isRefused(path, { 'cf-ipcountry': ' ie ' }),
      ]).toEqual([path, true, false]);
    for (const path of [
      '/login',
      '/bet/cancel',
      ...TABLE.filter(({ guarded }) => guarded === 'withdrawal').map((spec) => spec.path),
    ])
      expect([path, await isRefused(path, { 'cf-ipcountry': 'US' })]).toEqual([path, false]);
    expect(await isRefused('/register', { 'cf-ipcountry': 'US' }, server.visitor('alpha'))).toBe(false);
  });

  test.each([
    ['10.1.2.3', false],
    ['::ffff:10.1.2.3', false],
    ['192.0.2.1', true],
    ['100.64.0.1', true],
    ['2001:db8::1', true],
    ['nonsense', true],
  ])('by the file, the address %s is refused: %s', async (address, expected) => {
    expect(await isRefused('/register', { 'x-forwarded-for': address })).toBe(expected);
  });

  test('a real-money brand has no demo login', async () => {
    expect((await server.visitor('cash').post('/login/demo')).status).toBe(403);
    expect((await server.visitor('cash').ok('get', '/app/demo')).hasDemoUsers).toBe(false);
  });

  test('headers count only from a trusted proxy', async () => {
    await server.restart({
      env: { TRUST_PROXY: '192.0.2.1', COUNTRY_HEADER: 'CF-IPCountry', GEOIP_FILE: file },
    });
    expect(await isRefused('/register', { 'cf-ipcountry': 'MT', 'x-forwarded-for': '10.1.2.3' })).toBe(true);
  });

  test('a file that is no database stops the start', async () => {
    writeFileSync(file, 'network,country\n');
    await expect(server.addNode()).rejects.toThrow(
      /^Cannot read GEOIP_FILE .*countries.mmdb: it is not an unpacked MaxMind/,
    );
  });
});
