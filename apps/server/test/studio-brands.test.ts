import { rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  bet,
  Client,
  moneyOf,
  registeredPlayer,
  scratchFolder,
  settle,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { sepa } from '@pavilion/testing-server/cashier';
import { fontFile, newBrand, studioOf, wordmark } from '@pavilion/testing-server/studio';

/** With no casino and no books in PLAY, so whatever has them was brought by the studio. */
const APPS = [testBrand('alpha', { currency: 'CHF', features: ['auth', 'sports-exchange'] })];
const EQUIPPED = { COUNTRY_HEADER: 'x-country', TRUST_PROXY: '127.0.0.1' };

let server: TestServer;
let admin: Client;
beforeAll(async () => {
  server = await startTestServer({
    brands: APPS,
    feeds: { simulated: { soccer: { inPlay: 0, upcoming: 1 } } },
    env: EQUIPPED,
  });
  admin = await server.staff();
});
afterEach(async () => expect(await server.audit()).toEqual([]));
afterAll(() => server.stop());

async function bestBackOn(visitor: Client, headers?: Record<string, string>) {
  const { data } = await visitor.get('/bet/matches', headers);
  const [market] = data.find(({ source }) => source === 'simulated').markets;
  return { market, price: market.runners[0].back[0]?.price };
}

const MINES = { gameId: 'mines', stake: 10, choice: { mines: 3 } };

async function ownPage(brandId: string, title: string) {
  const page = {
    title,
    lead: 'Ours.',
    sections: [{ id: 'one', title: 'One', body: [`What ${brandId} itself wrote.`] }],
  };
  return { en: await server.services.brands.files.put(brandId, 'json', JSON.stringify(page)) };
}

test("a preview's guest has prices and the casino, and is in no list of players", async () => {
  const brand = await newBrand(admin, 'Peek');
  await brand.save({ currency: 'EUR', moneyMode: 'real', maxStake: 50 });
  const link = await brand.previewHeaders();
  await server.visitor().get('/getAppDetails', link);
  const guest = server.visitor().as((await server.visitor().post('/login/demo', {}, link)).data.token);
  await server.clock.advance(4000);

  const { market, price } = await bestBackOn(guest, link);
  const back = (stake: number) =>
    guest.post(
      '/bet/match/odds',
      {
        marketId: market.marketId,
        selectionId: market.runners[0].selectionId,
        type: 'back',
        odds: price,
        stake,
      },
      link,
    );
  expect((await back(5)).data).toMatchObject({ matchedStake: 5 });
  expect((await back(51)).status).toBe(400);
  expect((await guest.post('/casino/play', MINES, link)).status).toBe(200);
  expect((await guest.post('/casino/shared/jet/watch', undefined, link)).status).toBe(200);
  expect((await admin.ok('get', '/admin/players')).items).toEqual([]);
});

test('a brand published in a new currency has prices, the casino and offers, on another node too', async () => {
  const brand = await newBrand(admin, 'Euro', { focus: 'casino' });
  await brand.change({ currency: 'EUR' });
  await server.clock.advance(4000);
  expect((await bestBackOn(server.visitor('euro'))).price).toBeGreaterThan(1);
  expect(await server.visitor('euro').ok('get', '/casino/shared/jet/chains')).not.toEqual([]);
  expect((await admin.ok('get', '/admin/offers?brandId=euro')).items).not.toEqual([]);

  const other = await server.addNode();
  await (await newBrand(admin, 'Later')).publish();
  await server.clock.advance(3000);
  // The embedded database has no timer for other nodes, since it can have none.
  if (server.database.kind === 'embedded') await other.services.brands.refresh();
  expect((await new Client(other.port, 'later').post('/login/demo')).status).toBe(200);
});

describe('under open bets', () => {
  let brand: ReturnType<typeof studioOf>;
  beforeAll(async () => {
    brand = await newBrand(admin, 'Busy');
    await brand.publish();
  });
  const players = async () =>
    [
      await registeredPlayer(server, { brandId: 'busy' }),
      await registeredPlayer(server, { brandId: 'busy' }),
    ] as const;

  test('a raised commission reaches only later bets', async () => {
    const [backer, layer] = await players();
    const { markets } = await server.createMatch(undefined, 2);
    for (const market of markets) {
      await bet(backer, market, 0, 'back', 2, 100);
      await bet(layer, market, 0, 'lay', 2, 100);
      await brand.change({ commissionBps: 2000 });
      await server.clock.advance(1);
    }
    for (const market of markets) await settle(admin, market, 0);
    expect((await moneyOf(backer)).cash).toBe(10_000 + 95 + 80);
  });

  test('a product that is switched off matches no more orders, and gives an open round back', async () => {
    const [player] = await players();
    const market = (await server.createMatch()).markets[0]!;
    await bet(player, market, 0, 'back', 2, 100);
    await player.ok('post', '/casino/play', MINES);
    await brand.change({ features: ['account'] });
    await server.clock.advance(1);

    await (await newBrand(admin, 'Next Door')).publish();
    const neighbour = await registeredPlayer(server, { brandId: 'next-door' });
    expect(await bet(neighbour, market, 0, 'lay', 2, 100)).toMatchObject({ matchedStake: 0 });
    expect(await moneyOf(player)).toEqual({ cash: 10_000, balance: 10_000, exposure: 0 });
  });
});

describe('an exported brand', () => {
  let exported: any;
  const importing = (file: unknown, name?: string) =>
    admin.postForm('/admin/brands/import', {
      name,
      file: Buffer.isBuffer(file) ? file : Buffer.from(JSON.stringify(file)),
    });

  beforeAll(async () => {
    const brand = await newBrand(admin, 'Traveller');
    const { logos } = (await admin.postForm(`${brand.path}/logos`, { picture: wordmark('red') })).data;
    const textFont = (await admin.postForm(`${brand.path}/fonts`, { font: fontFile('latin') })).data;
    const pages = { terms: await ownPage(brand.id, 'Terms') };
    await brand.change({ logos, pages, theme: { accent: 'navy', textFont }, domains: ['travel.example'] });
    await admin.ok('post', `${brand.path}/banners`, {
      banners: [{ image: logos.dark, title: { en: 'Hello' } }],
    });
    await admin.ok('post', `${brand.path}/announcements`, { announcements: [{ text: { en: 'News' } }] });
    await admin.ok('post', `${brand.path}/methods`, sepa('PLAY'));
    exported = (await admin.get(`${brand.path}/export`)).body;
  });

  test('arrives as a draft with files of its own, also as an editor on Windows saves it', async () => {
    const file = Buffer.from(
      `\ufeff${JSON.stringify(exported, null, 1).replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    expect((await importing(file, 'Copy')).data).toEqual({ id: 'copy' });
    const copy = studioOf(admin, 'copy');
    expect(await copy.draft()).toMatchObject({
      published: null,
      drawnFields: ['icon', 'heroArt', 'bannerArt'],
    });
    const { definition } = await copy.publish();
    expect(definition).toMatchObject({
      name: 'Copy',
      domains: [],
      ownLegalPages: ['terms'],
      theme: { accent: '#000080' },
    });
    const [banner] = await server.visitor('copy').ok('get', '/getBanners');
    for (const address of [
      definition.logos.dark,
      definition.theme.textFont.url,
      definition.pages.terms.en,
      banner.image,
    ]) {
      expect(exported.files[address]).toBeUndefined();
      expect((await server.visitor().send('GET', address)).status).toBe(200);
    }
    expect(await server.visitor('copy').ok('get', '/announcement/display')).toMatchObject([
      { text: { en: 'News' } },
    ]);
  });

  const withFile = (address: string, text?: string) => ({
    ...exported,
    files: { ...exported.files, [address]: text && btoa(text) },
  });
  const withFields = (fields: object) => ({ ...exported, definition: { ...exported.definition, ...fields } });

  test.each<[() => unknown, RegExp]>([
    [() => Buffer.from(JSON.stringify(exported).slice(0, 5000)), /only a part/],
    [() => [], /not an exported brand/],
    [() => ({ ...exported, version: 2 }), /newer Pavilion/],
    [() => withFields({ commissionBps: -1 }), /commission/],
    [() => withFields({ theme: { accent: '</style>' } }), /not a solid colour/],
    [() => withFile(exported.definition.logos.dark), /lacks the file of logos.dark/],
    [() => withFile(exported.definition.logos.dark, '<script>'), /logos.dark cannot be used/],
    [() => withFile(exported.definition.theme.textFont.url, 'wOF2 and no more'), /damaged/],
    [() => withFile(exported.definition.pages.terms.en, '[1]'), /pages.terms.en cannot be used/],
    [() => withFile(exported.definition.pages.terms.en, '{'), /pages.terms.en cannot be used/],
    [() => withFile(exported.definition.pages.terms.en, '{"title":1}'), /not a page that the site can show/],
    [
      () => ({
        ...withFile('/t.json', '{"landing":{"join":"$t(x)"}}'),
        definition: withFields({ texts: { it: { shell: '/t.json' } } }).definition,
      }),
      /texts.it.shell cannot be used. The text shell:landing.join/,
    ],
  ])('is refused whole when damaged (%#)', async (file, message) => {
    expect((await importing(file(), 'Damaged')).body.message).toMatch(message);
    expect((await admin.get('/admin/brands/damaged/draft')).status).toBe(404);
  });

  test('brings its ways to pay, which go with a discarded draft and not to the next brand of that name', async () => {
    const methods = async () => (await admin.ok('get', '/admin/gateways?brandId=brief'))[0].ownMethods;
    await importing(exported, 'Brief');
    expect(await methods()).toHaveLength(1);
    await admin.ok('post', '/admin/brands/brief/draft/discard', {});
    await newBrand(admin, 'Brief');
    expect(await methods()).toEqual([]);
  });

  test('is refused where its name is taken', async () => {
    expect((await importing(exported)).body.params.field).toBe('name');
  });
});

test('drafts, versions and files come through a backup', async () => {
  const folder = scratchFolder();
  await studioOf(admin, 'traveller').save({ headline: { en: 'Unpublished' } });
  await server.exportTo(join(folder, 'backup'));
  const restored = await startTestServer({ backup: join(folder, 'backup'), brands: APPS });
  try {
    const [before, after] = [studioOf(admin, 'traveller'), studioOf(await restored.staff(), 'traveller')];
    expect([await after.draft(), await after.versions()]).toEqual([
      await before.draft(),
      await before.versions(),
    ]);
    const { logos } = (await restored.visitor('traveller').ok('get', '/app/brand')).definition;
    expect((await restored.visitor().send('GET', logos.dark)).status).toBe(200);
  } finally {
    await restored.stop();
    rmSync(folder, { recursive: true });
  }
});

// Last, because from here on all staff need two-factor sign-in.
test('real money is published only with its checklist met, and is closed by a start that no longer meets it', async () => {
  const brand = await newBrand(admin, 'Cash');
  const unmet = ({ checklist }: any) => checklist.filter(({ isMet }) => !isMet).map(({ field }) => field);
  expect(unmet(await brand.save({ moneyMode: 'real' }))).toEqual([
    'currency',
    'licence',
    'allowedCountries',
    'pages',
    'pages',
  ]);
  expect((await admin.post(`${brand.path}/publish`, {})).code).toBe('BRAND_NOT_READY');

  const pages = { terms: await ownPage('cash', 'Terms'), privacypolicy: await ownPage('cash', 'Privacy') };
  await brand.change({ currency: 'EUR', licence: 'Licensed by a test.', allowedCountries: ['it'], pages });
  expect((await server.visitor('cash').get('/getAppDetails')).status).toBe(200);
  expect((await admin.get('/admin/studio')).code).toBe('STAFF_TWO_FACTOR_REQUIRED');

  await server.restart({ env: { LOG_LEVEL: 'silent' }, smsDelivery: 'terminal' });
  expect((await server.visitor('cash').get('/getAppDetails')).code).toBe('UNKNOWN_BRAND');
  expect(server.services.brands.warnings()).toEqual([
    expect.stringMatching(/"cash" is not served.*COUNTRY_HEADER.*TWILIO_/),
  ]);
  expect((await server.visitor('euro').get('/getAppDetails')).status).toBe(200);
});
