import { BRAND_EXPORT } from '@pavilion/contract/studio';
import { defineConfig, parse } from '@terrazzo/parser';
import { designTokens, importTheme, roleColours, themeCss, THEME_MODES, type BrandTheme } from '../index';
import { MAX_TOKEN_FILE_BYTES } from './theme-file';
import { MAX_TOKEN_DEPTH, MAX_TOKENS } from './token-tree';

const PLAIN: BrandTheme = { accent: 'Teal' };
const FULL: BrandTheme = {
  accent: '#ffb46b',
  secondary: '#3fd0d0',
  tint: '#0b4558',
  lightTint: '#e8c896',
  radius: 'round',
  density: 'compact',
  headingFont: 'playfair-display',
  textFont: 'nunito',
};
const OWN_FONT = { name: 'House Sans', url: '/api/brand-files/a.woff2' };

const exported = (theme: BrandTheme, mode = 'dark'): any =>
  designTokens({ name: 'Test', theme }, mode as 'dark');
const fileOf = (content: unknown) =>
  new Blob([
    typeof content === 'string' || content instanceof Buffer ? content : JSON.stringify(content),
  ] as any);
const read = (content: unknown, current = PLAIN, storeFont?: any) =>
  importTheme(fileOf(content), current, storeFont);
const colour = ($value: unknown) => ({ $type: 'color', $value });
const older = (value: unknown, type = 'color') => ({ value, type });

async function parsedByTerrazzo(json: object) {
  const cwd = new URL('file:///tokens/');
  const source = { filename: new URL('brand.tokens.json', cwd), src: JSON.stringify(json) };
  return (await parse([source], { config: defineConfig({}, { cwd }) })).tokens as Record<string, any>;
}

describe('the export', () => {
  test.each(THEME_MODES)(
    'passes Terrazzo’s parser and rules, with its aliases, in the %s theme',
    async (mode) => {
      const tokens = await parsedByTerrazzo(exported(FULL, mode));
      expect(tokens['component.price-back-bg'].aliasChain).toEqual(['color.back', 'palette.blue-1']);
      for (const [role, hex] of Object.entries(roleColours(FULL, mode)))
        expect(tokens[`color.${role}`].$value.hex).toBe(hex);
      expect(tokens['font.heading'].$value).toEqual(['Playfair Display', 'serif']);
      expect(tokens['shadow.md'].$value).toMatchObject([{ offsetY: { value: 6 }, blur: { value: 20 } }]);
      expect(tokens['component.card-border'].$value.alpha).toBe(0.7);
      expect(tokens['component.gradient-art'].$value.map(({ position }) => position)).toEqual([0.2, 1]);
      expect(tokens['text.4xl'].$value).toEqual({ value: 3.25, unit: 'rem' });
      expect(tokens.ease.$value).toEqual([0.2, 0.8, 0.2, 1]);
    },
  );

  test('Terrazzo would notice a broken alias, or a colour space that the format lacks', async () => {
    await expect(parsedByTerrazzo({ a: colour('{b}') })).rejects.toThrow();
    await expect(
      parsedByTerrazzo({ a: colour({ colorSpace: 'cmyk', components: [0, 0, 0] }) }),
    ).rejects.toThrow();
  });

  test('has a token for every variable of the stylesheet, with the same size or colour', async () => {
    const tokens = Object.values(await parsedByTerrazzo(exported(FULL)));
    const byVariable = new Map(
      tokens.map((token) => [
        token.id
          .replace(/^component\./, '')
          .replace('font.text', 'font')
          .replace('.', '-'),
        token.$value,
      ]),
    );
    const dark = themeCss(FULL).replace(/.*'light'.*/, '');
    const declared = [...dark.matchAll(/[{;]--([\w-]+):([^;}]+)/g)];
    expect(declared.filter(([, name]) => !byVariable.has(name)).map(([, name]) => name)).toEqual([
      'heading-tightness',
    ]);
    const literals = declared.filter(([, , css]) => /^(#\w{6}|[\d.]+(px|rem|ms))$/.test(css));
    expect(literals.length).toBeGreaterThan(70);
    for (const [, name, css] of literals) {
      const { hex, value, unit } = byVariable.get(name);
      expect([name, hex ?? value + unit]).toEqual([name, css]);
    }
  });
});

describe('importing our own file', () => {
  test.each([
    PLAIN,
    FULL,
    { ...PLAIN, radius: 'soft', density: 'roomy', textFont: 'oswald' },
  ] as BrandTheme[])('gives back exactly %j, whatever the theme was', async (theme) => {
    for (const mode of THEME_MODES)
      expect({ ...FULL, ...(await read(exported(theme, mode), FULL)).fields }).toEqual(theme);
  });

  test('follows what a designer changed, even inside a set and without our extension', async () => {
    const { $extensions: _, ...tokens } = exported(FULL);
    tokens.base.accent = colour('#FF0066');
    tokens.radius.md.$value.value = 4;
    expect((await read({ global: tokens })).fields).toEqual({ ...FULL, accent: '#ff0066', radius: 'sharp' });
  });

  test('keeps an uploaded font that the theme has, and asks for one that it lacks', async () => {
    const theme = { ...PLAIN, headingFont: OWN_FONT };
    expect((await read(exported(theme), theme)).fields.headingFont).toEqual(OWN_FONT);
    const { fields, left } = await read(exported(theme));
    expect(fields).not.toHaveProperty('headingFont');
    expect(left[0]).toBe('font.heading: House Sans is not one of our fonts, so upload it as a WOFF2 file.');
  });

  test('as Windows saves it', async () => {
    const text = `\ufeff${JSON.stringify(exported(FULL), null, 2).replaceAll('\n', '\r\n')}`;
    for (const encoding of ['utf8', 'utf16le'] as const)
      expect((await read(Buffer.from(text, encoding))).fields).toEqual(FULL);
  });
});

describe('importing other people’s files', () => {
  test('Tokens Studio’s older form, with sets, ramps, sums and text styles', async () => {
    const { fields, sources, left } = await read({
      core: {
        blue: { 500: older('#2563EB') },
        colors: { primary: { 100: older('#dbeafe'), 500: older('{blue.500}') }, accent: older('$blue.500') },
        scale: older('6', 'dimension'),
        borderRadius: { sm: older('2', 'borderRadius'), md: older('{scale} * 2', 'borderRadius') },
        fontFamilies: {
          body: older('Roboto', 'fontFamilies'),
          serif: older('"Fraunces Variable", serif', 'fontFamilies'),
        },
        h1: older({ fontFamily: '{fontFamilies.serif}', fontSize: '32' }, 'typography'),
      },
      light: { bg: { default: older('#fffaf0') }, text: { primary: older('#000') } },
      dark: { bg: { default: older('rgb(16, 24, 40)') } },
      $themes: [],
      $metadata: { tokenSetOrder: ['core', 'light', 'dark'] },
    });
    expect(fields).toEqual({
      accent: '#2563eb',
      secondary: '#2563eb',
      tint: '#101828',
      lightTint: '#fffaf0',
      radius: 'round',
      headingFont: 'fraunces',
    });
    expect(sources.accent).toBe('core.colors.primary.500');
    expect(left).toEqual([
      expect.stringContaining('Roboto is not one of our fonts'),
      expect.stringMatching(/^6 other tokens/),
    ]);
  });

  test.each([
    ['srgb', [1, 0, 1]],
    ['hsl', [300, 100, 50]],
    ['hwb', [300, 0, 'none']],
    ['lab', [60.17, 93.54, -60.5]],
    ['oklch', [0.7017, 0.3225, 328.36]],
    ['srgb-linear', [1, 0, 1]],
    ['xyz-d65', [0.5929, 0.2848, 0.9699]],
  ])('a colour in %s', async (colorSpace, components) => {
    expect((await read({ Brand: colour({ colorSpace, components }) })).fields.accent).toBe('#ff00ff');
  });

  test('a group’s type, $root, $extends and $ref', async () => {
    const { fields, sources } = await read({
      ramp: {
        $type: 'color',
        $root: { $value: { colorSpace: 'srgb', components: [{ $ref: '#/n/$value' }, 0, 0] } },
      },
      n: { $type: 'number', $value: 1 },
      primary: { $extends: '{ramp}' },
      sizes: { 'a/b': { $type: 'dimension', $value: { value: 0.25, unit: 'rem' } } },
      cornerRadius: { $ref: '#/sizes/a~1b' },
    });
    expect([fields, sources.accent]).toEqual([{ accent: '#ff0000', radius: 'sharp' }, 'primary.$root']);
  });

  test('a token that cannot be read is named, and the others are taken', async () => {
    const { fields, left } = await read({
      primary: colour('{a}'),
      a: colour('{primary}'),
      secondary: colour('red'),
    });
    expect(fields).toEqual({ secondary: '#ff0000' });
    expect(left[0]).toBe('primary: its aliases go round in a circle (primary → a → primary).');
  });

  const doubling = Object.fromEntries(
    Array.from({ length: 60 }, (_, n) => [`t${n}`, colour(`{t${n + 1}}{t${n + 1}}`)]),
  );
  const nested = (depth: number): object => (depth ? { group: nested(depth - 1) } : colour('red'));
  test.each([
    ['', 'is empty'],
    ['{"a": 1,}', 'not JSON'],
    ['PK\u0003\u0004', 'ZIP'],
    [[], 'neither design tokens nor a brand'],
    [{ name: 'package' }, 'no design tokens'],
    [{ sky: colour('blue') }, 'no colour is named primary'],
    [{ primary: colour('{gone}') }, 'refers to gone'],
    [{ primary: colour({ $ref: '#/__proto__' }) }, 'not in this file'],
    [{ primary: colour({ colorSpace: 'srgb', components: [1, 0, 0], alpha: 0.5 }) }, 'see-through'],
    [{ primary: colour('red;}body{') }, 'not a solid colour'],
    [
      { primary: { ...colour('red'), $extensions: { 'studio.tokens': { modify: {} } } } },
      'Tokens Studio modifies',
    ],
    [{ primary: colour('{t0}'), ...doubling, t60: colour('x') }, 'too many aliases'],
    [{ a: { $extends: '{b}' }, b: { $extends: '{a}' } }, 'leads back to itself'],
    [nested(MAX_TOKEN_DEPTH + 1), 'nest over'],
    [{ ...Array.from({ length: MAX_TOKENS }, () => colour('red')) }, 'over 20000 tokens'],
    [{ padding: 'x'.repeat(MAX_TOKEN_FILE_BYTES) }, 'too large'],
  ])('refusal %#', (content, message) => expect(read(content)).rejects.toThrow(message));
});

describe('importing an exported brand', () => {
  const brand = (theme: object) => ({
    ...BRAND_EXPORT,
    definition: { theme },
    files: { [OWN_FONT.url]: btoa('font') },
  });

  test('takes its whole theme, and stores its font once', async () => {
    let count = 0;
    const storeFont = async ({ name, bytes }) => ({ name, url: `/${++count}/${Buffer.from(bytes)}` });
    const { fields } = await read(
      brand({ ...PLAIN, headingFont: OWN_FONT, textFont: OWN_FONT }),
      FULL,
      storeFont,
    );
    const font = { name: 'House Sans', url: '/1/font' };
    expect({ ...FULL, ...fields }).toEqual({ ...PLAIN, headingFont: font, textFont: font });
  });

  test('leaves a bad field and a refused font as they were', async () => {
    const refuse = () => Promise.reject(new Error('This is not a font.'));
    const { fields, left } = await read(
      brand({ ...PLAIN, radius: 'huge', textFont: OWN_FONT }),
      FULL,
      refuse,
    );
    expect({ ...FULL, ...fields }).toEqual({ ...PLAIN, radius: 'round', textFont: 'nunito' });
    expect(left.slice(0, 2)).toEqual([
      expect.stringContaining('"huge"'),
      'theme.textFont: This is not a font.',
    ]);
  });

  test('refuses a later version', () =>
    expect(read({ ...brand(PLAIN), version: 2 })).rejects.toThrow('does not know'));
});
