import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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
    const clean = await make({ logo: file('clean.svg', picture(RING)) });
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
