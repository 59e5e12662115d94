import { createBrands } from '../src';
import { type BrandDefinition, LANGUAGES } from '@pavilion/contract';
import { wholeUnits } from '@pavilion/money';
import { UsageError } from '@pavilion/runtime';
import {
  bet,
  betOn,
  Client,
  eventually,
  moneyOf,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { sql } from 'kysely';

const art = (version: string) => [1, 2, 3, 4].map((n) => `/assets/banner-${n}-${version}.svg`);
const brandsWith = (bannerArt: string[]) => [
  testBrand('alpha', { bannerArt, domains: ['alpha.example'] }),
  testBrand('beta', { bannerArt: [], protectionProfile: 'strict' }),
  testBrand('euro', { bannerArt, currency: 'EUR', moneyMode: 'real' }),
];

let server: TestServer;
let staff: Client;
beforeAll(async () => {
  server = await startTestServer({ brands: brandsWith(art('old')) });
  staff = await server.staff();
});
afterEach(() =>
  change('settings', { status: 'live', title: null, logoUrl: null, otpRequired: null, emailRequired: null }),
);
afterAll(() => server.stop());

const change = (part: string, body: object) => staff.ok('post', `/admin/brands/alpha/${part}`, body);
const read = (path: string, brandId = 'alpha') => server.visitor(brandId).ok('get', path);
const builtIn = { BRAND_STATUS: 'live', SEO_TITLE: 'Alpha', OTP: 1, IS_EMAIL: false, LOGO_URL: '' };

describe('start-up', () => {
  const start = (...definitions: BrandDefinition[]) =>
    createBrands({ platform: server.pavilion.platform, definitions, settings: {} });

  test.each([
    [
      [testBrand('euro', { currency: 'GBP', moneyMode: 'real' })],
      /"euro" keeps its books in EUR .* now says GBP/,
    ],
    [[testBrand('euro', { currency: 'EUR' })], /"euro" .*\(real money\).* now says EUR \(play money\)/],
    [
      [testBrand('one', { domains: ['a.example'] }), testBrand('two', { domains: ['a.example'] })],
      /"one" and "two" both claim the domain a.example/,
    ],
    [
      [testBrand('one', { domains: ['two.localhost'] }), testBrand('two')],
      /both claim the domain two.localhost/,
    ],
    [[testBrand('one'), testBrand('one')], /Two brands have the id "one"/],
  ])('is refused, with the cause (%#)', async (definitions, cause) => {
    const error = await start(...definitions, testBrand('fresh')).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(cause);
    expect((await sql`select from brands where id = 'fresh'`.execute(server.database.db)).rows).toEqual([]);
  });
});

test('each brand has its own details, demo and sample banners', async () => {
  expect(await read('/getAppDetails')).toEqual(builtIn);
  expect((await server.visitor().get('/getAppDetails', { host: 'alpha.example' })).data).toEqual(builtIn);
  const demos = await Promise.all(['alpha', 'beta', 'euro'].map((id) => read('/app/demo', id)));
  expect(demos.map(({ hasDemoUsers }) => hasDemoUsers)).toEqual([true, false, false]);

  const banners = await read('/getBanners');
  expect(banners.map(({ image }: any) => image)).toEqual(art('old'));
  for (const { title, text } of banners)
    expect([Object.keys(title), Object.keys(text)]).toEqual([LANGUAGES, LANGUAGES]);
  expect((await read('/getBanners', 'euro')).map(({ id }: any) => id)).toEqual([
    'inplay',
    'exchange',
    'control',
  ]);
  expect(await read('/getBanners', 'beta')).toEqual([]);
});

test("an override reaches that brand's open pages only, and null undoes it", async () => {
  const [alpha, beta] = await Promise.all([
    server.visitor('alpha').socket('/prices'),
    server.visitor('beta').socket('/prices'),
  ]);
  await change('settings', { title: "  O'Neil's <b>  ", logoUrl: '/new.svg', emailRequired: true });
  await change('settings', { logoUrl: null });

  await eventually(() => expect(alpha.heard('brand_changed')).toHaveLength(2));
  // An answer follows whatever was pushed before it.
  await beta.emitWithAck('subscribe', { gameIds: [] });
  expect(beta.heard('brand_changed')).toEqual([]);
  [alpha, beta].forEach((socket) => socket.close());

  expect(await read('/getAppDetails')).toEqual({ ...builtIn, SEO_TITLE: "O'Neil's <b>", IS_EMAIL: true });
  expect(await read('/getAppDetails', 'beta')).toEqual({ ...builtIn, SEO_TITLE: 'Beta' });
});

test('registration follows the overridden flags', async () => {
  const form = {
    name: 'Ann',
    username: 'annie',
    password: 'long enough',
    mobile: '9812345678',
    country_code: '91',
  };
  await change('settings', { otpRequired: true });
  expect((await read('/getAppDetails')).OTP).toBe(0);
  expect((await server.visitor('alpha').post('/register', form)).body.error).toBe(true);
  await change('settings', { otpRequired: null });
  expect((await server.visitor('alpha').post('/register', form)).status).toBe(200);
});

test('a closed brand takes no stake, even on a node that has not heard yet', async () => {
  const market = (await server.createMatch()).markets[0]!;
  const [ann, otherNode] = [await server.demoPlayer('alpha'), await server.addNode()];
  const { betId } = await bet(ann, market, 0, 'back', 2, 10);
  await change('settings', { status: 'maintenance' });

  const annElsewhere = new Client(otherNode.port, 'alpha', ann.token);
  expect(otherNode.services.brands.directory.statusOf('alpha')).toBe('live');
  for (const client of [ann, annElsewhere]) {
    expect((await client.post('/bet/match/odds', betOn(market, 0, 'back', 2, 10))).code).toBe(
      'BRAND_NOT_LIVE',
    );
  }
  if (server.database.kind === 'server') {
    await server.clock.advance(3000);
    expect(otherNode.services.brands.directory.statusOf('alpha')).toBe('maintenance');
  }
  expect((await annElsewhere.ok('get', '/getAppDetails')).BRAND_STATUS).toBe('maintenance');

  const players = ['alpha', 'beta'].map((brandId) => ({ playerId: ann.id, brandId }));
  const check = await server.database.transaction((tx) => server.services.brands.guard(tx, players));
  const request = { playerId: ann.id, product: 'test', amount: wholeUnits(1), risk: wholeUnits(1) };
  const refusal = (kind: any, brandId: string) => check.refusalFor({ ...request, kind, brandId })?.code;
  expect([refusal('deposit', 'alpha'), refusal('withdrawal', 'alpha'), refusal('stake', 'beta')]).toEqual([
    'BRAND_NOT_LIVE',
    undefined,
    undefined,
  ]);

  await ann.ok('post', '/bet/cancel', { betId });
  await change('settings', { status: 'live' });
  expect(await moneyOf(ann)).toMatchObject({ balance: 10_000, exposure: 0 });
});

test("an announcement's id changes only with its wording", async () => {
  const [first, second] = [{ text: { en: 'Closed on Monday', fr: 'Fermé lundi' } }, { text: { es: 'Hola' } }];
  const before = (await change('announcements', { announcements: [first] })).announcements;
  await change('announcements', {
    announcements: [second, { text: { fr: 'Fermé lundi', en: 'Closed on Monday' } }],
  });
  const after = await read('/announcement/display');
  expect(after).toEqual([{ ...second, id: expect.any(String) }, before[0]]);
  expect(after[0].id).not.toBe(before[0].id);
  expect(await read('/announcement/display', 'beta')).toEqual([]);
});

const banner = { image: 'data:image/png;base64,AAAA', title: { en: 'Final' } };

test.each([
  ['settings', { status: 'closed' }, 'status'],
  ['settings', { titel: 'Typo' }, 'titel'],
  ['settings', { title: 'x'.repeat(121) }, 'title'],
  ['settings', { title: 'Fine', logoUrl: 'logo.svg' }, 'logoUrl'],
  ['banners', { banners: [{ ...banner, link: '//elsewhere.example' }] }, 'link'],
  ['banners', { banners: [{ ...banner, title: {} }] }, 'title'],
  ['banners', { banners: Array(13).fill(banner) }, 'banners'],
  ['announcements', { announcements: [{ text: { german: 'Hallo' } }] }, 'german'],
])('bad %s are refused by name, and change nothing (%#)', async (part, body, field) => {
  const before = await staff.ok('get', '/admin/brands');
  const refusal = await staff.post(`/admin/brands/alpha/${part}`, body);
  expect(refusal.body).toMatchObject({
    code: 'INVALID_REQUEST',
    message: expect.stringMatching(`\\b${field}\\b`),
  });
  expect(await staff.ok('get', '/admin/brands')).toEqual(before);
});

test('only staff change a brand, and only one that exists', async () => {
  const player = await server.demoPlayer('alpha');
  expect((await player.post('/admin/brands/alpha/settings', { status: 'suspended' })).status).toBe(401);
  expect((await staff.post('/admin/brands/gamma/settings', { status: 'suspended' })).code).toBe(
    'UNKNOWN_BRAND',
  );
});

test("staff's banners outlive a restart, while the samples follow the new build", async () => {
  await change('banners', { banners: [{ ...banner, link: '/inplay' }, banner] });
  await server.restart({ brands: brandsWith(art('new')) });
  expect(await read('/getBanners')).toEqual([
    { ...banner, id: '1', order: 1, link: '/inplay', text: {} },
    { ...banner, id: '2', order: 2, link: null, text: {} },
  ]);
  expect((await change('banners', { banners: [] })).banners).toEqual([]);
  await change('banners', { banners: null });
  expect((await read('/getBanners')).map(({ image }: any) => image)).toEqual(art('new'));
});
