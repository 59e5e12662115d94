import { execFile } from 'node:child_process';
import { cpSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Match } from '@pavilion/contract/matches';
import { DIST, ROOT, runPavilion, scratchFolder } from '@pavilion/testing-server';
import { exchangePage } from './exchange/exchange-page';
import { expect, signInAsDemo, test } from './support/fixtures';

/** Nx would follow the variables of the run that started this test back to the real checkout. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(NX_|PAVILION_|TSX_)/.test(name)),
);

let copy: string;

const brandNew = (...args: string[]) =>
  runPavilion(['brand', 'new', ...args], { env: { ...ENV, PAVILION_CHECKOUT: copy } });
const nx = (...args: string[]) =>
  promisify(execFile)('npx', ['--no', '--', 'nx', ...args], {
    cwd: copy,
    env: ENV,
    shell: process.platform === 'win32',
  });
const apps = () => readdirSync(join(copy, 'apps')).sort();

// The copy has no brand, so that those of an operator cannot clash with the names below.
test.beforeEach(() => {
  copy = scratchFolder();
  const settings = readdirSync(ROOT).filter((name) => /\.(json|js)$|^\.gitignore$/.test(name));
  for (const path of [...settings, 'libs', 'tools', 'apps/server'])
    cpSync(join(ROOT, path), join(copy, path), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
});
test.afterEach(() => rmSync(copy, { recursive: true, force: true }));

test('a fourth brand is generated, built and bet on, with no other edit', async ({ page, ownServer }) => {
  const made = await brandNew(
    'Lucky',
    'Star',
    '--accent',
    'FF8A3D',
    '--features',
    'sports-exchange, content',
  );
  expect(made).toMatchObject({ status: 0, stdout: expect.stringContaining('http://lucky-star.localhost') });
  await nx('run', 'lucky-star:build');

  const brandsFolder = join(copy, 'dist/brands');
  cpSync(join(DIST, 'brands/aurora'), join(brandsFolder, 'aurora'), { recursive: true });
  const server = await ownServer({ brandsFolder });
  await signInAsDemo(page, server.url('lucky-star'));
  await expect(page).toHaveTitle(/Lucky Star/);
  await expect(page.locator('html')).toHaveCSS('--color-accent', '#ff8a3d');
  const pictures = [
    page.getByRole('banner').getByRole('img', { name: 'Lucky Star' }),
    page.locator('img[src*="banner-inplay"]'),
  ];
  for (const picture of pictures) await expect(picture).not.toHaveJSProperty('naturalWidth', 0);
  await expect(page.getByRole('button', { name: /Notifications/ })).toHaveCount(0);

  const matches: Match[] = await server.visitor('lucky-star').ok('get', '/bet/matches');
  const { name, markets } = matches.find(({ phase }) => phase === 'upcoming')!;
  await page.getByRole('banner').getByRole('link', { name: 'Sports', exact: true }).click();
  await page.getByRole('main').getByRole('link', { name }).click();
  await page.waitForURL('**/exchange/*');
  const exchange = exchangePage(page);
  await exchange.back100(markets[0]!.runners[0]!.name);
  expect(await exchange.matchedOdds()).toBeGreaterThan(1);
  await expect(exchange.balance).toHaveText('9,900.00');
});

test('the command refuses bad input in one line, and the Nx generator makes a brand too', async () => {
  const refused = await brandNew('Ember', '--accent', 'red', '--logo', join(copy, 'nx.json'));
  expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^logo: .*\n$/) });
  expect(apps()).toEqual(['server']);

  await nx('generate', './tools/brand-generator/generators.json:brand', 'ember', '--accent', 'red');
  expect(readdirSync(join(copy, 'apps/ember/src')).sort()).toEqual(['assets', 'brand.ts', 'main.tsx']);
});
