import fc from 'fast-check';
import { toneOf } from './colour';
import {
  THEME_MODES,
  contrastReport,
  fontsInUse,
  parseColour,
  roleColours,
  themeCss,
  type BrandTheme,
} from './index';

const colour = fc.integer({ min: 0, max: 0xffffff }).map((n) => `#${n.toString(16).padStart(6, '0')}`);
const anyTheme = fc.record(
  { accent: colour, secondary: colour, tint: colour, lightTint: colour },
  { requiredKeys: ['accent'] },
);
const extremes = ['black', 'white', 'gray', 'yellow', 'blue', 'red', 'lime'].map((accent): [BrandTheme] => [
  { accent, tint: accent },
]);

test('every allowed pairing meets WCAG AA, whatever colours a brand gives', () => {
  fc.assert(
    fc.property(anyTheme, (theme: BrandTheme) => {
      const figures = THEME_MODES.flatMap((mode) => contrastReport(theme, mode));
      expect(figures.length).toBeGreaterThan(200);
      expect(figures.filter(({ ratio, required }) => !(ratio >= required))).toEqual([]);
    }),
    { seed: 7, numRuns: process.env.PAVILION_FULL ? 5000 : 200, examples: extremes },
  );
});

test('back and lay are the same blue and pink in every brand', () => {
  for (const mode of THEME_MODES) {
    const red = roleColours({ accent: 'red' }, mode);
    const teal = roleColours({ accent: 'teal', tint: 'navy' }, mode);
    expect([red.back, red.lay]).toEqual([teal.back, teal.lay]);
    expect(Math.abs(toneOf(red.back).h - 243)).toBeLessThan(5);
    expect(Math.abs(toneOf(red.lay).h - 354)).toBeLessThan(5);
  }
});

test('an accent that is already legible is kept exactly', () => {
  expect(roleColours({ accent: '#2ee6a8' }, 'dark').accent).toBe('#2ee6a8');
  expect(roleColours({ accent: '#5b21b6' }, 'light').accent).toBe('#5b21b6');
});

test('the stylesheet defines every variable that it uses, under the given selector', () => {
  const css = themeCss({ accent: 'teal', radius: 'round' }, '.shop');
  const used = [...css.matchAll(/var\((--[\w-]+)\)/g)].map(([, name]) => name);
  expect(used.filter((name) => !css.includes(`${name}:`))).toEqual([]);
  expect(css).toContain(".shop[data-theme='light']{color-scheme:light;");
  expect(css).toContain('--radius-md:12px');
});

test('a bad colour is refused by the name of its field', () => {
  expect(() => themeCss({ accent: 'teal', tint: 'dusk' })).toThrow('theme.tint: "dusk"');
});

test.each([
  '#00AAFF',
  '00aaff',
  ' #0af; ',
  '"#00aaff"',
  '0x00AAFF',
  '0, 170, 255',
  'RGB (0,170,255)',
  'hsl(200 100% 50%)',
  '#00aaffff',
])('reads %j', (text) => expect(parseColour(text)).toBe('#00aaff'));

test('reads a name written with spaces', () => expect(parseColour('Sky Blue')).toBe('#87ceeb'));

test.each(['', 'bluish', '#12345', '300, 0, 0', 'transparent', '#00aaff80'])('refuses %j', (text) =>
  expect(parseColour(text)).toBeNull(),
);

test('headings follow the text unless they have a font, and a text font without even digits borrows Inter’s', () => {
  expect(themeCss({ accent: 'teal' })).toContain(
    "--font:Inter,'Inter Fallback',system-ui,sans-serif;--font-heading:Inter,",
  );
  expect(themeCss({ accent: 'teal', textFont: 'oswald' })).toMatch(
    /--font:'Inter Figures',Oswald,.*--font-heading:Oswald,/,
  );
  expect(fontsInUse({ accent: 'teal', textFont: 'oswald' }).shipped).toEqual(['oswald', 'inter']);
  expect(fontsInUse({ accent: 'teal', textFont: 'nunito' }).shipped).toEqual(['nunito']);
});

test('nothing that an operator wrote about a font can leave its place in the stylesheet', () => {
  const headingFont = { name: 'Mine}</style>', url: '/a.woff2")}</style>' };
  const css = themeCss({ accent: 'teal', headingFont });
  expect(css).not.toMatch(/Mine|<|"\)}\\3c/);
  expect(css).toContain('src:url("/a.woff2\\22 \\29 \\7d \\3c /style\\3e ")');
});

test('an uploaded font keeps its digits if they are even, and is thickened only for text', () => {
  const font = { name: 'Mine', url: '/a.woff2', isTabular: true, lacksBold: true };
  expect(themeCss({ accent: 'teal', textFont: font })).toMatch(/font-weight:400;.*--font:Uploaded-/);
  expect(themeCss({ accent: 'teal', headingFont: font })).toContain('font-weight:100 900;');
});

test('a roomy brand is regular on a narrow screen', () => {
  expect(themeCss({ accent: 'teal', density: 'roomy' })).toMatch(
    /--space-4:16px.*@media \(min-width:1200px\).*--space-4:20px/,
  );
});
