import { readFile } from 'node:fs/promises';
import { bet } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { expect, test } from '../support/fixtures';
import { expectSignedIn, fill, logIn, newPlayer, panel, PASSWORD, press } from './steps';

async function choose(page: Page, item: string) {
  await page.getByRole('button', { name: 'Account', exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

async function signOutAndOpenLogin(page: Page) {
  await choose(page, 'Sign out');
  await page.getByRole('button', { name: 'Log In', exact: true }).click();
}

test('a second player in the same tab sees nothing of the first, even for a moment', async ({
  page,
  server,
}) => {
  const [first, second] = [await newPlayer(server, 'Zelda First'), await newPlayer(server, 'Yusuf Second')];
  await server.credit(first.id, 777);
  await bet(first.client, (await server.createMatch()).markets[0]!, 0, 'back', 2, 123.45);
  await first.client.ok('post', '/profile/preferences', { stakeButtons: [43.21] });
  const traces = ['Zelda', first.username, '653.55', '123.45', '43.21'];

  await page.goto(`${server.url('crease')}/sign-in`);
  await logIn(page, first);
  await expectSignedIn(page, '653.55');
  await choose(page, 'My bets');
  await expect(page.getByRole('main')).toContainText('123.45');
  await choose(page, 'Profile');
  await expect(page.getByLabel('Stake button 1')).toHaveValue('43.21');
  const token = await page.evaluate(() => JSON.parse(JSON.parse(localStorage.auth).token));

  await signOutAndOpenLogin(page);
  await expect(panel(page).getByLabel('Username')).toHaveValue('');
  const seen = await page.evaluateHandle(
    (traces) => {
      const found = new Set<string>();
      const look = () => {
        const everything = document.body.innerHTML + JSON.stringify([localStorage, sessionStorage]);
        for (const trace of traces) if (everything.includes(trace)) found.add(trace);
      };
      new MutationObserver(look).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
      look();
      return found;
    },
    [...traces, token, 'Yusuf'],
  );

  await logIn(page, second);
  await expectSignedIn(page);
  await choose(page, 'My bets');
  await expect(page).toHaveURL(/\/mybets$/);
  await choose(page, 'Profile');
  await expect(page.getByText('This device')).toBeVisible();
  expect(await seen.evaluate((found) => [...found])).toEqual(['Yusuf']);
  expect((await first.client.as(token).get('/profile')).status).toBe(401);
});

test('a remote sign-out opens the login panel at once, and logging in returns to the page', async ({
  page,
  server,
}) => {
  const player = await newPlayer(server, 'Roamer');
  await page.goto(`${server.url('crease')}/sign-in?return=/profile`);
  await logIn(page, player);
  await expect(page.getByText('This device')).toBeVisible();

  await player.client.ok('post', '/profile/devices/signout');
  await expect(panel(page)).toHaveAccessibleName('Log In');
  await logIn(page, player);
  await expect(page).toHaveURL(/\/profile$/);

  await page.getByRole('main').getByRole('button', { name: 'Sign out' }).click();
  await expect.poll(async () => (await player.client.get('/profile')).status).toBe(401);
});

test('a player downloads their data, turns two-factor on, and logs in with a recovery code', async ({
  page,
  server,
}) => {
  const player = await newPlayer(server, 'Careful');
  await page.goto(`${server.url('crease')}/sign-in?return=/profile`);
  await logIn(page, player);
  async function download(name: string) {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name, exact: true }).click(),
    ]);
    return readFile(await file.path(), 'utf8');
  }
  expect(JSON.parse(await download('Download my data')).profile.mobile).toBe(`+91${player.mobile}`);

  await page.getByRole('button', { name: 'Set up' }).click();
  await page.getByLabel('Your password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Continue' }).click();
  const secret = (await page.locator('code').innerText()).replaceAll(' ', '');
  await page
    .getByLabel('Code from the app')
    .fill(new TOTP({ secret }).generate({ timestamp: server.clock.now() }));
  await expect(page.getByRole('button', { name: 'Turn on' })).toBeEnabled();
  await page.keyboard.press('Enter');
  const [recoveryCode] = (await download('Download')).split('\n');
  await page.getByRole('button', { name: 'I have saved them' }).click();
  await expect(page.getByText('Recovery codes left: 10')).toBeVisible();

  await signOutAndOpenLogin(page);
  await logIn(page, player);
  await fill(page, { 'Two-factor code': recoveryCode! });
  await press(page, 'Log In');
  await expectSignedIn(page);
});
