import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, startSeededSandbox, type TestServer } from '@pavilion/testing-server';
import { carryOut, catchNextPost, doubleTap, isPostTo } from './actions/network';
import { expectFitOnPhones } from './shell/fit';
import { preset, stored } from './shell/pages';
import { expect, test as base, signInAsDemo } from './support/fixtures';

const test = base.extend<{ operator: TestServer }>({
  operator: async ({ ownServer }, use) => {
    const walletUrl = (): string => `http://127.0.0.1:${server.port}/api/providers/hub88`;
    const sandbox = await startSeededSandbox(walletUrl);
    const server: TestServer = await ownServer({ env: sandbox.env, feeds: undefined });
    await server.clock.advance(0);
    await use(server);
    await sandbox.close();
  },
});

const money = (units: number) => units.toLocaleString('en', { minimumFractionDigits: 2 });

/** Stakes 10 in the frame, and gives what the frame says came back. */
async function playRound(page, button: string | RegExp) {
  // A new frame is inert against a double tap, which Playwright does not wait out.
  const frame = page.frameLocator('iframe:not([inert])');
  await frame.getByRole('button', { name: button }).click();
  await expect(frame.getByRole('status')).toHaveText(/You won|Returned|No win/);
  return Number(/[\d.]+/.exec(await frame.getByRole('status').innerText())?.[0] ?? 0);
}

test("the sandbox provider's game plays in its frame, and the header's balance follows", async ({
  page,
  operator,
}) => {
  await signInAsDemo(page, operator.url('aurora'));
  await page.goto(`${operator.url('aurora')}/casino`);
  const tile = page.getByRole('link', { name: /Lantern Wheel/ }).first();
  await tile.scrollIntoViewIfNeeded();
  await expect(tile.locator('img')).toHaveJSProperty('naturalWidth', 300);
  await tile.click();

  await expect(page.locator('iframe')).toHaveAttribute(
    'sandbox',
    'allow-scripts allow-same-origin allow-forms',
  );
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('#balance')).toHaveText('10,000.00');
  const payout = await playRound(page, 'Spin');
  expect(payout).toBeGreaterThan(0);
  await expect(page.getByTestId('balance')).toContainText(money(9990 + payout));
  await expect(frame.locator('#balance')).toHaveText(money(9990 + payout));
  expect(await operator.audit()).toEqual([]);
});

test('a launch outlives a lost reply and a double tap, and a loss limit is told in French', async ({
  page,
  operator,
}) => {
  const player = await operator.demoPlayer('aurora');
  await preset(page, {
    auth: stored({ token: player.token, user: { id: player.id } }),
    app: stored({ language: 'fr' }),
  });
  let launches = 0;
  page.on('request', (request) => void (isPostTo('/providers/launch', request) && launches++));
  const { caught } = await catchNextPost(page, '/providers/launch');
  await page.goto(`${operator.url('aurora')}/play/hub88:sandbox_wheel`);
  await carryOut(await caught);
  await (await caught).abort();
  const alert = page.getByRole('main').getByRole('alert');
  await expect(alert).toContainText(/connexion/i);

  const balance = page.frameLocator('iframe').locator('#balance');
  await doubleTap(alert.getByRole('button'));
  await expect(balance).toHaveText(/^10\s000,00$/);
  await doubleTap(page.getByRole('button', { name: 'Recharger le jeu' }));
  await expect(balance).toHaveText(/^10\s000,00$/);
  expect(launches).toBe(3);

  await player.ok('post', '/limits', { kind: 'loss', period: 'day', amount: 0 });
  await page.reload();
  await expect(alert).toContainText(/limite de perte.*0,00/);
  await expectFitOnPhones(page, 'a refused launch', 'main [role=alert]');
  await alert.getByRole('link').click();
  await page.waitForURL('**/limits');
});

test("crease hosts a provider's sportsbook, and has no casino", async ({ page, operator }) => {
  const site = operator.url('crease');
  await page.goto(`${site}/betby`);
  await expect(page.getByText('Log in to open Sandbox Sportsbook')).toBeVisible();
  await signInAsDemo(page, site);
  let balance = 10_000;
  for (const path of ['/betby', '/sports/sandbox']) {
    await page.goto(site + path);
    balance += (await playRound(page, /Saltmarsh/)) - 10;
    await expect(page.getByTestId('balance')).toContainText(money(balance));
  }
  await page.goto(`${site}/play/hub88:sandbox_wheel`);
  await expect(page.getByText('This game is not available on')).toBeVisible();
  await page.goto(`${site}/spmgames`);
  await expect(page.getByText('has no casino games')).toBeVisible();

  const player = await operator.demoPlayer('crease');
  expect((await player.post('/casino/play', { gameId: 'dice', stake: 1 })).code).toBe('FEATURE_DISABLED');
  expect((await player.post('/providers/launch', { gameId: 'hub88:sandbox_wheel' })).status).toBe(404);
  const casinoChunks = (brand: string) => {
    const assets = join(DIST, 'brands', brand, 'assets');
    const scripts = readdirSync(assets).filter((name) => name.endsWith('.js'));
    return scripts.filter((name) =>
      /\/casino\/(play|games|tables)/.test(readFileSync(join(assets, name), 'utf8')),
    );
  };
  expect(casinoChunks('aurora')).not.toEqual([]);
  expect(casinoChunks('crease')).toEqual([]);
  expect(await operator.audit()).toEqual([]);
});

test("with no provider, the providers' routes show our own sportsbook and games", async ({
  page,
  server,
}) => {
  await signInAsDemo(page, server.url('aurora'));
  for (const path of ['/betby', '/sports/anyone']) {
    await page.goto(server.url('aurora') + path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sportsbook');
    await expect(page.getByText('has no sportsbook').or(page.locator('iframe'))).toHaveCount(0);
  }
  await page.goto(`${server.url('aurora')}/spmgames`);
  await expect(page.getByRole('link', { name: /Plinko/ })).toBeVisible();
});
