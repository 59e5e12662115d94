import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { fileOf, fill, PAGES, render } from './pages';
import { loadSettings } from './settings';
import { readSources } from './sources';

describe('the generated pages', () => {
  const sources = readSources();

  test.each(PAGES)('%s.md is what `npm run docs` writes', async (page) => {
    expect(readFileSync(fileOf(page), 'utf8')).toBe(await render(page, sources));
  });

  test('settings.md has every setting of the schema, and those that are read outside it', async () => {
    const page = readFileSync(fileOf('settings'), 'utf8');
    const names = sources
      .filter(({ path }) => /^(apps\/server|libs\/server|tools\/brand-build)\//.test(path))
      .flatMap(({ text }) => [...text.matchAll(/process\.env(?:\.|\[')(\w+)/g)].map(([, name]) => name));
    expect(names).toContain('PAVILION_DIST');
    names.push(...Object.keys(await loadSettings()));
    expect(names.filter((name) => !page.includes(`\n| \`${name}\``))).toEqual([]);
  });
});

describe('a template', () => {
  const sources = [
    { path: 'libs/other/src/time.ts', text: 'export const MINUTE_MS = 1;' },
    {
      path: 'libs/shared/contract/core/src/units.ts',
      text: 'export const MINUTE_MS = 60_000;\nconst MAX = 2 ** 20;',
    },
    {
      path: 'libs/shop/src/limits.ts',
      text: `import { MINUTE_MS } from '@pavilion/contract';
const MAX = 2500;
const per = (max: number, minutes: number) => ({ max, windowMs: minutes * MINUTE_MS });
const TRIES = { wrong: per(MAX, 120), choices: [1, 2, 3] } as const;
const SETTINGS = {
  /** How many. */
  SHOP_SIZE: size,
  COLOUR: colour,
};`,
    },
  ];
  const SHOP_SIZE = z.string().regex(/^\d$/, 'must be a digit').default('4');

  test.each([
    ['{{TRIES.wrong}}', '2,500 in 2 hours'],
    ['{{TRIES.choices}}', '1, 2 or 3'],
    ['{{shop/MAX ms}}', '2.5 seconds'],
    ['{{shop/MAX bytes}}', '2,500 bytes'],
    ['{{units/MAX bytes}}', '1 MB'],
    ['{{settings SHOP}}', '| `SHOP_SIZE` | `4` | be a digit | How many. |'],
  ])('fills %s', (template, last) => {
    expect(fill(template, sources, { SHOP_SIZE }).split('\n').at(-1)).toBe(last);
  });

  test.each([
    ['{{MIN}}', 'There is no constant MIN'],
    ['{{MAX}}', 'MAX is ambiguous'],
    ['{{TRIES.right}}', 'TRIES has no right'],
    ['{{TRIES}}', 'is not a figure'],
    ['{{shop/MAX miles}}', 'is not a figure'],
    ['{{settings SHO}}', 'There is no setting SHO'],
    ['{{settings SHOP COLOUR}}', 'COLOUR has no meaning'],
  ])('refuses %s', (template, message) => {
    expect(() => fill(template, sources, { SHOP_SIZE, COLOUR: z.string().optional() })).toThrow(message);
  });
});
