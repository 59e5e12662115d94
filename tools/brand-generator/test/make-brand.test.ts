import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { brandDefaults } from '@pavilion/contract';
import { BRAND_EXPORT } from '@pavilion/contract/studio';
import sharp from 'sharp';
import { makeBrand, writeBrand, type BrandRequest } from '../src';

const root = mkdtempSync(join(tmpdir(), 'pavilion-generator-'));
const make = (request: Partial<BrandRequest>) =>
  makeBrand(root, { name: 'Ember', accent: 'tomato', ...request });

function file(name: string, content: string | Buffer): string {
  mkdirSync(join(root, name, '..'), { recursive: true });
  writeFileSync(join(root, name), content);
  return join(root, name);
}
const picture = (content: string, width = 100) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 100">${content}</svg>`;
const RING = '<circle cx="50" cy="50" r="30" fill="none" stroke="black" stroke-width="10"/>';

beforeAll(() => {
  file('apps/taken/project.json', '{"name":"taken"}');
  file('libs/shared/money/project.json', '{"name":"money"}');
});
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ['lucky-star', 'lucky-star', 'Lucky Star'],
  ['  Lucky   STAR ', 'lucky-star', 'Lucky STAR'],
  ["Côte d'Or", 'cote-dor', "Côte d'Or"],
  ['Großer_Wurf 24', 'grosser-wurf-24', 'Großer_Wurf 24'],
])('the name %j makes %s', async (given, id, name) => {
  expect(await make({ name: given })).toMatchObject({ id, name });
});

test('only the chosen features are imported, and auth always is', async () => {
  const { files, features } = await make({ features: ['Sports_Exchange,', 'content content'] });
  expect(features).toEqual(['auth', 'sports-exchange', 'content']);
  expect(files.get('src/main.tsx')).toMatch(
    /\[\s*authFeature,\s+sportsExchangeFeature,\s+contentFeature,?\s*]/,
  );
  expect(files.get('src/main.tsx')).not.toContain('account');
});

test.each<[Partial<BrandRequest>, RegExp]>([
  [{ name: '' }, /^name: .*2 to 30/],
  [{ name: 'x'.repeat(31) }, /^name: .*2 to 30/],
  [{ name: '../up' }, /^name: .*only letters/],
  [{ name: '888' }, /^name: .*start with a letter/],
  [{ name: 'Удача bet' }, /^name: .*Latin/],
  [{ name: 'WWW' }, /^name: .*reserved/],
  [{ name: 'Taken' }, /^name: apps\/taken already exists/],
  [{ name: 'money' }, /^name: .*another project/],
  [{ accent: '#12345' }, /^accent: "#12345"/],
  [{ accent: undefined }, /^accent: give/],
  [{ focus: 'poker' }, /^focus: there is no "poker"/],
  [{ focus: 'casino', features: ['wallet'] }, /^focus: casino needs the casino feature/],
  [{ features: ['poker'] }, /^features: there is no "poker". Choose from auth/],
  [{ features: [','] }, /^features: none/],
  [{ logo: 'absent.png' }, /^logo: "absent.png" does not exist/],
  [{ logo: root }, /^logo: .*not a file/],
  [{ logo: file('notes.png', 'not a picture') }, /^logo: .*cannot be read/],
  [{ logo: file('empty.svg', '') }, /^logo: .*cannot be read/],
  [{ logo: file('blank.svg', picture('')) }, /^logo: .*shows nothing/],
])('%j is refused', async (request, message) => {
  await expect(make(request)).rejects.toThrow(message);
});

test('a brand starts in the present year, with no gateway, and with the pictures of its focus', async () => {
  const [casino, cricket] = await Promise.all([make({ focus: ' Casino' }), make({ focus: 'cricket' })]);
  const source = String(casino.files.get('src/brand.ts'));
  expect(source).toContain(`copyrightYear: ${new Date().getUTCFullYear()}`);
  expect(source).toMatch(/focus: .casino.[^]*gateways: \[]/);
  expect(casino.files.get('src/assets/hero.svg')).not.toEqual(cricket.files.get('src/assets/hero.svg'));
  for (const { files } of [casino, cricket])
    for (const [path, content] of files)
      if (path.endsWith('.svg')) expect((await sharp(Buffer.from(content)).metadata()).format).toBe('svg');
});

test('a wordmark keeps the case and the accents of the name', async () => {
  const brands = await Promise.all(['Casino Oro', 'Casinò Oro', 'CASINO ORO'].map((name) => make({ name })));
  expect(new Set(brands.map(({ files }) => files.get('src/assets/logo-dark.svg'))).size).toBe(3);
});

describe('from an export', () => {
  const base64 = (text: string) => Buffer.from(text).toString('base64');
  const exported = {
    ...BRAND_EXPORT,
    definition: {
      ...brandDefaults(),
      id: 'oro',
      name: 'Casinò "Oro" $1',
      domains: ['oro.example'],
      logos: { dark: '/a.svg', light: '/a.svg' },
      icon: '/a.svg',
      theme: { accent: '#e0b04a', headingFont: { name: 'Own', url: '/f.woff2' } },
      pages: { terms: { it: '/p.json' } },
      texts: { de: { '../shell': '/t.json' } },
      features: ['auth', 'casino'],
      commissionBps: 200,
    },
    files: {
      '/a.svg': base64(picture(RING)),
      '/f.woff2': base64('wOF2'),
      '/p.json': base64('{"title":"Termini"}'),
      '/t.json': base64('{"menu":"Menü"}'),
    },
    announcements: [{ text: { en: 'Open' } }],
  };
  const from = (content: unknown, more: BrandRequest = {}) =>
    makeBrand(root, {
      from: file('oro.json', typeof content === 'string' ? content : JSON.stringify(content)),
      ...more,
    });

  test('its files become assets, and what it cannot carry is said', async () => {
    const { id, name, files, leftBehind } = await from(
      `\ufeff${JSON.stringify(exported, null, 1).replaceAll('\n', '\r\n')}`,
    );
    expect([id, name]).toEqual(['oro', exported.definition.name]);
    expect([...files.keys()].filter((path) => path.includes('assets')).map((path) => basename(path))).toEqual(
      ['logo-dark.svg', 'font-headingfont.woff2', 'page-terms-it.json', 'texts-de-shell.json'],
    );
    expect(files.get('src/words.ts')).toContain('./assets/page-terms-it.json?url');
    expect(files.get('src/brand.ts')).toContain('icon: logoDark');
    expect(JSON.parse(String(files.get('src/settings.json')))).toMatchObject({
      commissionBps: 200,
      domains: ['oro.example'],
    });
    expect(leftBehind).toEqual([expect.stringContaining('announcements')]);
  });

  test('under another name, it leaves the domains to the original', async () => {
    const { id, files, leftBehind } = await from(exported, { name: 'Argento' });
    expect([id, JSON.parse(String(files.get('src/settings.json'))).domains]).toEqual(['argento', []]);
    expect(leftBehind[0]).toContain('oro.example');
  });

  const withIcon = (content?: string) => ({
    ...exported,
    files: { ...exported.files, '/a.svg': content && base64(content) },
  });
  test.each<[string, unknown, RegExp, BrandRequest?]>([
    ['cut short', JSON.stringify(exported).slice(0, 200), /^from: .*not a whole file/, {}],
    ['another JSON file', 'null', /^from: .*not a file of "brand export"/, {}],
    ['a later version', { ...exported, version: 2 }, /^from: .*another version/, {}],
    [
      'a bad id',
      { ...exported, definition: { ...exported.definition, id: '../x' } },
      /damaged at "definition.id"/,
      {},
    ],
    ['a missing picture', withIcon(), /^from: the file for "logos.dark" is missing/, {}],
    ['a picture with a script', withIcon(picture('<script>1</script>')), /"logos.dark" is damaged/, {}],
    ['a colour as well', exported, /^accent: cannot go with --from/, { accent: 'red' }],
  ])('%s is refused', async (_, content, message, more) => {
    await expect(from(content, more)).rejects.toThrow(message);
  });
});

describe('a given logo', () => {
  const isClearInside = async (png: unknown) => {
    const { data, info } = await sharp(png as Buffer)
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    return data[((info.height >> 1) * info.width + (info.width >> 1)) * 4 + 3] === 0;
  };

  test('gets a plate only in the theme where it would be lost, and becomes the icon', async () => {
    const { files } = await make({ logo: file('ring.svg', picture(RING)) });
    expect(await isClearInside(files.get('src/assets/logo-dark.png'))).toBe(false);
    expect(await isClearInside(files.get('src/assets/logo-light.png'))).toBe(true);
    expect(await sharp(files.get('src/assets/icon.png')).metadata()).toMatchObject({
      width: 512,
      height: 512,
    });
  });

  let clean: Awaited<ReturnType<typeof make>> | undefined;
  test.each([
    ['with a byte-order mark', Buffer.from(`\ufeff${picture(RING)}`)],
    ['as UTF-16', Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${picture(RING)}`, 'utf16le')],
    [
      'as big-endian UTF-16',
      Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16BE"?>${picture(RING)}`, 'utf16le').swap16(),
    ],
    [
      'as UTF-16 that names its byte order',
      Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16LE"?>${picture(RING)}`, 'utf16le'),
    ],
    [
      'as Latin-1',
      Buffer.from(
        `<?xml version="1.0" encoding="ISO-8859-1"?>${picture(`<title>Café</title>${RING}`)}`,
        'latin1',
      ),
    ],
    ['with a script', Buffer.from(picture(`${RING}<script>alert(1)</script>`))],
  ])('saved %s gives the same brand', async (_, bytes) => {
    clean ??= await make({ logo: file('clean.svg', picture(RING)) });
    const { files } = await make({ logo: file('My Logo (1).SVG', bytes) });
    expect(files.get('src/assets/logo-light.png')).toEqual(clean.files.get('src/assets/logo-light.png'));
  });

  test('is trimmed and turned upright; a wordmark leaves the icon to the initial', async () => {
    const bar = picture(
      '<rect width="100" height="100" fill="white"/><rect x="45" y="10" width="10" height="80"/>',
    );
    const photo = await sharp(Buffer.from(bar))
      .withMetadata({ orientation: 6 })
      .jpeg({ quality: 100 })
      .toBuffer();
    const { files } = await make({ logo: file('really-a-jpeg.png', photo) });
    const { width, height } = await sharp(files.get('src/assets/logo-light.png')).metadata();
    expect(width / height).toBeGreaterThan(4);
    expect(files.has('src/assets/icon.svg')).toBe(true);
  });
});

test('a write that fails part-way leaves nothing behind', async () => {
  const brand = await make({});
  brand.files.set('project.json/impossible', '');
  await expect(writeBrand(root, brand)).rejects.toThrow();
  expect(readdirSync(join(root, 'apps'))).toEqual(['taken']);
  expect(readdirSync(join(root, '.cache'))).toEqual([]);
});
