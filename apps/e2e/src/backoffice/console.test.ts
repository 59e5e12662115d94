import { readFileSync } from 'node:fs';
import {
  ADMIN_PASSWORD,
  bet,
  picture,
  registeredPlayer,
  sendKyc,
  settle,
  type TestServer,
} from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { axeFindings, COLOUR_RULES } from '../support/axe';
import { expect, PHONE, test } from '../support/fixtures';
import { openConsole } from './open-console';

const IS_FULL = Boolean(process.env.PAVILION_FULL);

/** Something in every list, with texts as long as the forms allow. */
async function fill(server: TestServer) {
  const admin = await server.staff();
  const player = await registeredPlayer(server, {
    brandId: 'aurora',
    form: { email: `${'long'.repeat(12)}@example.com` },
  });
  const rival = await registeredPlayer(server, {
    brandId: 'crease',
    form: { name: 'Ravi', email: 'ravi@example.com' },
  });
  const match = await server.createMatch(['Harbour', 'Summit'], 2);
  for (const market of match.markets) {
    await bet(player, market, 0, 'back', 2.5, 1200);
    await bet(rival, market, 0, 'lay', 2.5, 1200);
  }
  await settle(admin, match.markets[0]!, 0);
  await sendKyc(player);
  await player.postForm('/deposit/create', {
    gateway: 'm_paytm',
    amount: 2500,
    utr: '412345678901',
    image: await picture(),
  });
  await player.ok('post', '/contact/player', {
    name: 'W'.repeat(100),
    email: 'asha@example.com',
    topic: 'bet',
    message: 'Why did my bet lapse?',
  });
  await admin.ok('post', `/admin/players/${player.id}/notes`, { text: 'Asked about lapsed bets.' });
  return player;
}

async function problemsOf(page: Page, rules?: object) {
  await page.locator('#content h1').waitFor();
  await expect(page.locator('#content').locator('[class*=skeleton]')).toHaveCount(0);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  const failures = await page.getByText(/could not be (loaded|shown)/).allTextContents();
  return [
    ...(overflow > 0 ? [`scrolls sideways by ${overflow} px`] : []),
    ...failures,
    ...(await axeFindings(page, rules)),
  ];
}

async function checkEveryPage(page: Page, server: TestServer, isSampled: boolean) {
  const errors: string[] = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  const player = await fill(server);
  await openConsole(page, server, `/players/${player.id}`);

  async function check(name: string) {
    expect.soft(await problemsOf(page), name).toEqual([]);
    if (isSampled) return;
    await page.getByRole('button', { name: /Use the \w+ theme/ }).click();
    expect.soft(await problemsOf(page, COLOUR_RULES), `${name}, in the other theme`).toEqual([]);
  }

  const tabs = page.getByRole('tablist', { name: 'About this player' }).getByRole('tab');
  await tabs.first().waitFor();
  for (const tab of (await tabs.all()).slice(0, isSampled ? 1 : undefined)) {
    await tab.click();
    await check(`the player's ${await tab.textContent()}`);
  }

  const menu = await page
    .locator('aside nav a')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')!));
  expect(menu).toEqual(expect.arrayContaining(['/backoffice/dashboard', '/backoffice/log']));
  for (const path of [...menu, '/backoffice/security'].filter((_, index) => !isSampled || index % 4 === 0)) {
    await page.goto(server.url() + path);
    await check(path);
    const firstInQueue = page.locator('#content button[aria-current]').first();
    if (!(await firstInQueue.isVisible())) continue;
    await firstInQueue.click();
    await check(`${path}, with an item open`);
  }
  expect(errors).toEqual([]);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('every page of the back office passes axe and fits 360 px', async ({ page, ownServer }) => {
    test.setTimeout(180_000);
    await checkEveryPage(page, await ownServer(), !IS_FULL);
  });
});

test('an admin hires finance staff, who turn on two-factor, adjust a balance and leave a trail', async ({
  page,
  ownServer,
}) => {
  test.setTimeout(120_000);
  const server = await ownServer({ feeds: undefined });
  const player = await fill(server);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  const visit = (name: string) =>
    page.getByRole('navigation', { name: 'Areas' }).getByRole('link', { name, exact: true }).click();
  async function signIn(username: string, password: string) {
    await page.getByLabel('Username').fill(username);
    await page.getByLabel('Password', { exact: true }).fill(password);
    await press('Sign in');
  }
  async function fromAccountMenu(item: string) {
    await page.getByRole('button', { name: /^Account of/ }).click();
    await page.getByRole('menuitem', { name: item }).click();
  }

  await page.goto(`${server.url()}/backoffice/staff`);
  await signIn('admin', ADMIN_PASSWORD);
  await press('Add staff');
  await page.getByLabel('Username').fill('ines');
  await page.getByRole('checkbox', { name: 'Finance' }).check();
  await press('Add account');
  const password = (await page.getByTestId('new-password').textContent())!;
  await press('Done');

  await visit('Brands');
  await page.getByLabel('Title', { exact: true }).fill('Aurora Exchange');
  await press('Save settings');
  await page.getByText('Settings saved').waitFor();
  expect((await player.ok('get', '/getAppDetails')).SEO_TITLE).toBe('Aurora Exchange');
  await fromAccountMenu('Sign out');

  await signIn('ines', password);
  await expect(page.getByText('Your roles or brands do not open this page')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Staff log' })).toHaveCount(0);
  await fromAccountMenu('Password and two-factor');
  await page.getByLabel('Your password').fill(password);
  await press('Set up an authenticator');
  const authenticator = new TOTP({
    secret: (await page.getByTestId('secret').textContent())!.replaceAll(' ', ''),
  });
  await page.getByLabel('Code from the app').fill(authenticator.generate({ timestamp: server.clock.now() }));
  await press('Turn on');
  await page.getByText('Two-factor sign-in is on').waitFor();
  await press('I have saved them');
  await fromAccountMenu('Sign out');
  await signIn('ines', password);
  await page
    .getByLabel('Authenticator code')
    .fill(authenticator.generate({ timestamp: server.clock.now() + 30_000 }));
  await press('Sign in');

  await visit('Players');
  await page.getByLabel('Search players').fill('asha');
  await page.getByRole('link', { name: player.username }).click();
  await press('Adjust cash');
  await page.getByLabel('Amount').fill('1 000,50');
  await page.getByLabel('Reason').fill('Goodwill');
  await press('Add 1,000.50');
  await page.getByRole('tab', { name: 'Statement' }).click();
  await expect(page.getByRole('row', { name: /Goodwill/ })).toContainText('12,710.50');

  await visit('Dashboard');
  await expect(page.getByRole('button', { name: /^Gross revenue/ })).toContainText('90.00');
  await expect(page.getByText('Reconciled')).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), press('Export CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('Aurora,PLAY,play,1200,-1710,0,0,1');

  await openConsole(page, server, '/log?search=ines+goodwill');
  await expect(page.getByRole('row', { name: /Adjust a player's cash/ })).toContainText('Done');
});
