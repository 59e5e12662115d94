import { gunzipSync } from 'node:zlib';
import { DAY_MS } from '@pavilion/contract';
import {
  type Client,
  eventually,
  startTestServer,
  testBrand,
  type TestServer,
} from '@pavilion/testing-server';
import { sql } from 'kysely';
import sharp from 'sharp';
import { dropUnusedFiles } from '../src/unused-files';
import { fontFile, newBrand, studioOf, wordmark } from '@pavilion/testing-server/studio';

const APPS = [testBrand('alpha', { domains: ['alpha.example'] }), testBrand('beta')];
let server: TestServer;
let admin: Client;
beforeAll(async () => {
  server = await startTestServer({ brands: APPS });
  admin = await server.staff();
});
afterAll(() => server.stop());

const shown = async (id: string) => (await server.visitor(id).ok('get', '/app/brand')).definition;
const fileAt = (address: string) => server.visitor().send('GET', address);
const atHost = (host: string) => server.visitor().get('/getAppDetails', { host });

async function adminOf(username: string, brandIds: string[] | null) {
  const password = 'Corr3ct!horse';
  await server.services.staff.accounts.add(username, password, { roles: ['admin'], brandIds });
  return server
    .visitor()
    .as((await server.visitor().ok('post', '/admin/login', { username, password })).token);
}

describe('a new brand', () => {
  test('is out of reach as a draft, and is served as soon as it is published', async () => {
    const brand = await newBrand(admin, ' Stella  Rossa', { focus: 'casino', defaultLanguage: 'it' });
    expect(await brand.draft()).toMatchObject({
      id: 'stella-rossa',
      published: null,
      checklist: [],
      drawnFields: ['logos', 'icon', 'heroArt', 'bannerArt'],
      definition: {
        name: 'Stella Rossa',
        theme: { accent: '#dc143c' },
        gateways: [],
        copyrightYear: 2030,
        defaultPhoneCountry: 'IT',
      },
    });
    expect((await server.visitor(brand.id).post('/login/demo')).code).toBe('UNKNOWN_BRAND');
    expect((await admin.ok('get', '/admin/me')).brands).toHaveLength(2);

    const { definition } = await brand.change({ domains: [' HTTPS://Stella.Example/ ', 'città.example.'] });
    expect(definition.domains).toEqual(['stella.example', 'xn--citt-3na.example']);
    expect((await atHost('stella.example')).data).toMatchObject({
      SEO_TITLE: 'Stella Rossa',
      BRAND_VERSION: 1,
    });
    expect((await fileAt(definition.logos.dark)).headers['content-type']).toBe('image/svg+xml');
    await server.demoPlayer(brand.id);
    expect((await brand.publish()).version).toBe(1);
    expect((await brand.trySave({ currency: 'EUR' })).body.params.field).toBe('currency');
  });

  test.each([
    [{ name: 'ALPHA' }, 'name', /Another brand/],
    [{ name: 'www' }, 'name', /reserved/],
    [{ name: '<b>Bold</b>' }, 'name', /only letters/],
    [{ accent: 'reddish' }, 'accent', /not a solid colour/],
    [{ defaultLanguage: 'de' }, 'defaultLanguage', /add a language afterwards/],
    [{ logo: Buffer.from('no picture') }, 'logo', /cannot be read/],
  ])('is refused for %j', async (fault, field, problem) => {
    const { body } = await admin.postForm('/admin/brands', { name: 'Refused', accent: 'teal', ...fault });
    expect(body).toMatchObject({
      code: 'BRAND_FIELD_INVALID',
      params: { field, problem: expect.stringMatching(problem) },
    });
    expect((await admin.get('/admin/brands/refused/draft')).status).toBe(404);
  });

  test('of two that race for a name or a domain, one wins', async () => {
    const twice = [1, 2].map(() => admin.post('/admin/brands', { name: 'Twin', accent: 'teal' }));
    expect((await Promise.all(twice)).map(({ status }) => status).sort()).toEqual([200, 400]);
    const rivals = [studioOf(admin, 'twin'), await newBrand(admin, 'Rival')];
    const claims = await Promise.all(rivals.map((brand) => brand.trySave({ domains: ['one.example'] })));
    expect(claims.map(({ status }) => status).sort()).toEqual([200, 400]);
  });

  test('that is discarded frees its name, and ends its files and its link', async () => {
    const brand = await newBrand(admin, 'Fleeting');
    const [{ definition }, link] = [await brand.draft(), await brand.previewHeaders()];
    expect(await admin.ok('post', `${brand.path}/draft/discard`, {})).toBeNull();
    expect((await fileAt(definition.icon)).status).toBe(404);
    await newBrand(admin, 'Fleeting');
    expect((await server.visitor().get('/app/brand', link)).code).toBe('UNKNOWN_BRAND');
  });
});

describe('a draft', () => {
  let brand: ReturnType<typeof studioOf>;
  beforeAll(async () => void (brand = await newBrand(admin, 'Drafty')));

  test.each([
    [{ name: 'Beta' }, 'name', /Another brand/],
    [{ name: '  ' }, 'name', /cannot be left empty/],
    [{ licence: 'No\0thing' }, 'licence', /invisible/],
    [{ theme: { accent: 'red;}body{' } }, 'theme.accent', /not a solid colour/],
    [
      { theme: { accent: 'red', textFont: { name: 'X', url: '/x.woff2' } } },
      'theme.textFont.url',
      /Upload it again/,
    ],
    [{ domains: ['ok.example', 'Alpha.Example'] }, 'domains.1', /belongs to the brand Alpha/],
    [{ domains: ['beta.localhost'] }, 'domains.0', /reserved/],
    [{ domains: ['127.0.0.1'] }, 'domains.0', /numeric/],
    [{ domains: ['example.com/play'] }, 'domains.0', /Give only example.com/],
    [{ icon: 'https://example.com/icon.png' }, 'icon', /Upload it again/],
    [{ footerLinks: [{ label: { en: 'X' }, url: 'javascript:alert(1)' }] }, 'footerLinks.0.url', /https:/],
    [{ minStake: 5_000_000 }, 'minStake', /above the largest/],
    [{ maxStake: 1e300 }, 'maxStake', /at most/],
    [{ commissionBps: 2.5 }, 'commissionBps', /0% to 100%/],
    [{ currency: 'EURO' }, 'currency', /no currency/],
    [{ languages: ['fr'] }, 'languages', /default language, English/],
    [{ languages: ['en', 'de'] }, 'languages', /German has no texts/],
    [{ phoneCountries: ['it', 'us'] }, 'phoneCountries.1', /United States/],
    [
      { phoneCountries: ['IT'], defaultPhoneCountry: 'FR' },
      'defaultPhoneCountry',
      /one of the phone countries/,
    ],
    [{ allowedCountries: ['QQ'] }, 'allowedCountries.0', /no country/],
    [{ protectionProfile: 'strict', features: ['casino'] }, 'protectionProfile', /player protection/],
  ])('refuses %j, and stays as it was', async (changes, field, problem) => {
    const before = await brand.draft();
    const { body } = await brand.trySave({ headline: { en: 'Lost' }, ...changes });
    expect(body).toMatchObject({
      code: 'BRAND_FIELD_INVALID',
      params: { field, problem: expect.stringMatching(problem) },
    });
    expect(await brand.draft()).toEqual(before);
  });

  test("refuses another brand's picture, and a font for a picture", async () => {
    const other = await admin.postForm('/admin/brands/alpha/pictures', {
      kind: 'icon',
      picture: wordmark('red'),
    });
    const font = await admin.postForm(`${brand.path}/fonts`, { font: fontFile('latin') });
    expect(font.data).toMatchObject({
      name: expect.stringMatching(/^Oswald/),
      isTabular: false,
      lacksBold: false,
    });
    for (const { data } of [other, font])
      expect((await brand.trySave({ icon: data.url })).code).toBe('BRAND_FIELD_INVALID');
    await brand.save({ theme: { accent: 'red', headingFont: font.data } });
  });

  test.each([
    ['a TrueType font', Buffer.from([0, 1, 0, 0, 0, 0]), /TrueType/],
    ['half a font', fontFile('latin').subarray(0, 9000), /damaged/],
    ['a font with a hole', Buffer.from(fontFile('latin')).fill(7, 500, 4000), /damaged/],
    ['a font with no Latin letters', fontFile('cyrillic'), /lacks Latin letters/],
  ])('refuses %s', async (_, font, problem) => {
    expect((await admin.postForm(`${brand.path}/fonts`, { font })).body.message).toMatch(problem);
  });

  test('lets colleagues save different fields, refuses a stale save of one, and takes a repeat', async () => {
    const { definition } = await brand.draft();
    const headline = [{ headline: { en: 'First' } }, { headline: null }] as const;
    expect((await brand.trySave(...headline)).status).toBe(200);
    expect((await brand.trySave(...headline)).status).toBe(200);
    expect((await brand.trySave({ minStake: 2 }, { minStake: definition.minStake })).status).toBe(200);
    expect((await brand.trySave({ headline: { en: 'Second' } }, { headline: null })).code).toBe(
      'CHANGED_MEANWHILE',
    );
    expect((await admin.post(`${brand.path}/publish`, { revision: 1 })).code).toBe('CHANGED_MEANWHILE');
  });

  test('redraws its own pictures in a new colour, keeps an uploaded logo, and returns to the drawing', async () => {
    const before = (await brand.draft()).definition;
    const { logos } = (await admin.postForm(`${brand.path}/logos`, { picture: wordmark('red') })).data;
    await brand.save({ logos });
    const { definition, drawnFields } = await brand.save({ theme: { accent: 'navy' } });
    expect(drawnFields).not.toContain('logos');
    expect(definition.logos).toEqual(logos);
    expect(definition.heroArt).not.toBe(before.heroArt);
    expect((await brand.save({ logos: null })).drawnFields).toContain('logos');
  });
});

test.each([10, 0.6])(
  'a gold wordmark in strokes of %d gets a plate in the light theme, by either upload',
  async (stroke) => {
    const isClearInside = async (address: string) => {
      const { data, info } = await sharp((await fileAt(address)).bytes)
        .ensureAlpha()
        .raw()
        .toBuffer({ resolveWithObject: true });
      return data[((info.height >> 1) * info.width + (info.width >> 1)) * 4 + 3] === 0;
    };
    const picture = wordmark('#d4af37', stroke);
    const { logos, icon } = (await admin.postForm('/admin/brands/beta/logos', { picture })).data;
    const { url } = (await admin.postForm('/admin/brands/beta/pictures', { kind: 'logo', picture })).data;
    expect(await Promise.all([logos.dark, logos.light, url].map(isClearInside))).toEqual([
      true,
      false,
      false,
    ]);
    expect(icon).toBeUndefined();
  },
);

test('history names who changed what, and going back keeps what is unpublished', async () => {
  const brand = await newBrand(admin, 'Storied');
  const first = (await brand.publish()).definition;
  const page = await server.visitor(brand.id).socket('/prices');
  await studioOf(await adminOf('asha', [brand.id]), brand.id).save({ theme: { accent: 'navy' } });
  await brand.publish();
  await eventually(() => expect(page.heard('brand_changed')).toHaveLength(1));
  page.close();
  const [latest] = await brand.versions();
  expect(latest).toMatchObject({ version: 2, publishedBy: 'admin' });
  expect(latest.changes).toContainEqual({
    field: 'theme',
    by: 'asha',
    before: first.theme,
    after: { accent: '#000080' },
  });

  await brand.save({ headline: { en: 'Soon' } });
  expect(await brand.restore(1)).toMatchObject({ version: 3, changedFields: ['headline'] });
  expect((await brand.restore(1)).version).toBe(3);
  expect(await shown(brand.id)).toEqual(first);
  const { items } = await admin.ok('get', `/admin/log?brandId=${brand.id}`);
  expect(JSON.stringify(items)).toMatch(/restore.*publish.*Start a brand/);
});

test('staff of one brand edit it, but neither its domains nor any other', async () => {
  const brand = await newBrand(admin, 'Limited');
  const staff = await adminOf('ravi', [brand.id]);
  expect(await staff.ok('get', '/admin/studio')).toMatchObject([{ id: brand.id }]);
  expect((await studioOf(staff, brand.id).trySave({ domains: ['mine.example'] })).body.message).toMatch(
    /all brands/,
  );
  expect((await staff.post(`${brand.path}/draft/discard`, {})).code).toBe('FORBIDDEN');
  expect((await studioOf(staff, brand.id).change({ minStake: 2 })).version).toBe(1);
});

test('the older settings mask no newly published logo or flag, and outlast a new colour', async () => {
  const brand = await newBrand(admin, 'Masked');
  const details = () => server.visitor(brand.id).ok('get', '/getAppDetails');
  await brand.publish();
  await admin.ok('post', `${brand.path}/settings`, { logoUrl: '/old.png', otpRequired: false });
  const { registration } = (await brand.change({ theme: { accent: 'navy' } })).definition;
  expect(await details()).toMatchObject({ LOGO_URL: '/old.png', OTP: 1 });

  const { logos } = (await admin.postForm(`${brand.path}/logos`, { picture: wordmark('red') })).data;
  await brand.change({ logos, registration: { ...registration, otpRequired: true } });
  expect(await details()).toMatchObject({ LOGO_URL: '', OTP: 0 });
});

test('a preview shows the draft, to guests with play money, until its link is ended', async () => {
  const brand = await newBrand(admin, 'Peek');
  await brand.save({ currency: 'eur', moneyMode: 'real', protectionProfile: 'strict' });
  const [visitor, link] = [server.visitor(), await brand.previewHeaders()];
  expect((await visitor.get('/app/brand', link)).data.definition).toMatchObject({
    id: 'peek',
    currency: 'EUR',
  });
  expect((await visitor.get('/getAppDetails', link)).data).toMatchObject({
    SEO_TITLE: 'Peek',
    BRAND_STATUS: 'live',
  });
  const guest = visitor.as((await visitor.post('/login/demo', {}, link)).data.token);
  expect((await guest.get('/profile', link)).status).toBe(200);
  expect((await guest.get('/profile')).status).toBe(401);
  for (const path of ['/login', '/register', '/sendOtpToMobile', '/contact', '/contact/player'])
    expect((await guest.post(path, {}, link)).code).toBe('NOT_IN_PREVIEW');

  await admin.ok('post', `${brand.path}/preview-link`, {});
  expect((await guest.get('/getAppDetails', link)).code).toBe('UNKNOWN_BRAND');
});

test('clean-up keeps the files of every version and draft, and drops the rest', async () => {
  const brand = await newBrand(admin, 'Tidy');
  const upload = async (colour: string) =>
    (await admin.postForm(`${brand.path}/pictures`, { kind: 'icon', picture: wordmark(colour) })).data.url;
  const icons = [await upload('red'), await upload('green'), await upload('blue'), await upload('pink')];
  await brand.change({ icon: icons[0] });
  await brand.change({ icon: icons[1] });
  await brand.save({ icon: icons[2] });
  await server.restart({}, async () => server.clock.advance(2 * DAY_MS));
  await dropUnusedFiles(server.pavilion.platform);
  admin = await server.staff();
  expect((await Promise.all(icons.map(fileAt))).map(({ status }) => status)).toEqual([200, 200, 200, 404]);
});

test('a drawn picture is compressed for a browser that accepts it', async () => {
  const { heroArt } = (await (await newBrand(admin, 'Squeezed')).draft()).definition;
  const squeezed = await server.visitor().send('GET', heroArt, undefined, { 'accept-encoding': 'gzip, br' });
  expect(squeezed.headers['content-encoding']).toBe('gzip');
  expect(gunzipSync(squeezed.bytes)).toEqual((await fileAt(heroArt)).bytes);
});

test('a phone country that is taken off gets no new player, and its old ones can still reset a password', async () => {
  const registration = { form: 'classic', mobilePanel: 'classic', otpRequired: false, emailRequired: false };
  const brand = await newBrand(admin, 'Narrowed');
  await brand.change({ registration, phoneCountries: ['IT', 'FR'] });
  const visitor = server.visitor(brand.id);
  const register = (username: string, mobile: string) =>
    visitor.post('/register', {
      name: 'Léa Roux',
      username,
      password: 'Corr3ct!horse',
      mobile,
      country_code: '33',
    });
  expect((await register('learoux', '639980101')).status).toBe(200);

  await brand.change({ phoneCountries: ['IT'] });
  expect((await register('paulroux', '639980102')).code).toBe('PHONE_COUNTRY');
  for (const phone of ['639980102', '639980101'])
    await visitor.ok('post', '/forgot-password', { phone, countryCode: '33' });
  await eventually(() =>
    expect(server.sms.map(({ to }) => to).filter((to) => to.startsWith('+3363998010'))).toEqual([
      '+33639980101',
    ]),
  );
});

describe('a brand app', () => {
  test('takes a look but no rule, shows its later builds through, and goes back to its source', async () => {
    const brand = studioOf(admin, 'beta');
    expect((await brand.trySave({ commissionBps: 1 })).body.message).toMatch(/source code/);
    await brand.change({
      theme: { accent: 'navy' },
      logos: { dark: '/assets/logo-dark.svg', light: '/assets/icon.svg' },
    });
    const rebuilt = testBrand('beta', {
      minStake: 3,
      logos: { dark: '/assets/new.svg', light: '/assets/l.svg' },
    });
    await server.restart({ brands: [APPS[0]!, rebuilt] });
    expect(await shown('beta')).toMatchObject({
      minStake: 3,
      theme: { accent: '#000080' },
      logos: { dark: '/assets/new.svg' },
    });
    await brand.restore(0);
    expect(await shown('beta')).toEqual(rebuilt);
  });

  test("that takes a studio brand's id or domain, or a stored field that cannot be read, takes nobody else down", async () => {
    await sql`update brands set published = published || '{"theme": 5}' where id = 'storied'`.execute(
      server.database.db,
    );
    await sql`update brands set published = published || '{"commissionBps": "x"}' where id = 'masked'`.execute(
      server.database.db,
    );
    await server.restart({
      brands: [...APPS, testBrand('limited'), testBrand('late', { domains: ['stella.example'] })],
    });
    expect((await atHost('stella.example')).data.SEO_TITLE).toBe('Stella Rossa');
    expect((await shown('limited')).minStake).toBe(2);
    for (const id of ['alpha', 'late', 'storied']) expect((await shown(id)).id).toBe(id);
    expect((await server.visitor('masked').get('/getAppDetails')).code).toBe('UNKNOWN_BRAND');
    expect(server.services.brands.warnings()).toHaveLength(4);

    await studioOf(admin, 'masked').change({ commissionBps: 200 });
    expect((await shown('masked')).commissionBps).toBe(200);
  });
});
