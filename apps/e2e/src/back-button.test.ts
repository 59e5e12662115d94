import type { Page } from '@playwright/test';
import { verifiedPlayer } from '@pavilion/testing-server';
import { settled } from './shell/pages';
import { expect, PHONE, signInAsDemo, test } from './support/fixtures';

test.use(PHONE);

const back = (page: Page) => page.evaluate(() => history.back());
const openMenu = (page: Page) => page.getByRole('button', { name: 'Menu', exact: true }).click();
const logIn = (page: Page) => page.getByRole('banner').getByRole('button', { name: 'Log In' }).click();

test('Back closes the login panel, and then leaves the page', async ({ page, server }) => {
  const panel = page.getByRole('dialog');
  await page.goto(`${server.url()}/help`);
  await page.locator('footer a[href="/terms"]').click();
  await logIn(page);
  await panel.getByText('Register', { exact: true }).click();
  await expect(panel.getByLabel('Username')).toBeHidden();
  await back(page);
  await expect(panel).toBeHidden();
  await expect(page).toHaveURL(/\/terms$/);

  await test.step('panels that were closed by their button cost no press, even after a reload', async () => {
    for (let times = 0; times < 2; times++) {
      await logIn(page);
      await panel.getByRole('button', { name: 'Close' }).click();
    }
    await settled(page);
    await page.reload();
    await settled(page);
    await back(page);
    await expect(page).toHaveURL(/\/help$/);
  });
});

test('Back closes a menu and then the sheet under it, and returns from a link in the sheet', async ({
  page,
  server,
}) => {
  const sheet = page.getByRole('dialog');
  await signInAsDemo(page, server.url());
  await openMenu(page);
  await sheet.getByRole('button', { name: 'Language: English' }).click();
  await expect(page.getByRole('menu')).toBeVisible();
  await back(page);
  await expect(page.getByRole('menu')).toBeHidden();
  await expect(sheet).toBeVisible();
  await page.waitForFunction(() => history.state.over);
  await back(page);
  await expect(sheet).toBeHidden();

  await openMenu(page);
  await sheet.getByRole('link', { name: 'Casino', exact: true }).click();
  await expect(page).toHaveURL(/\/casino$/);
  await back(page);
  await expect(page).toHaveURL(/\/home$/);
  await expect(sheet).toBeHidden();
});

test('a visitor who taps E-Sports is asked to log in, and then gets there', async ({ page, server }) => {
  const { username } = await verifiedPlayer(server, { form: { password: 'Secret-123!' } });
  const panel = page.getByRole('dialog');
  await page.goto(`${server.url()}/terms`);
  await openMenu(page);
  const link = panel.getByRole('link', { name: 'E-Sports' });
  const wanted = await link.getAttribute('href');
  await link.click();
  await panel.getByLabel('Username').fill(username);
  await expect(page).toHaveURL(`${server.url()}/`);
  await panel.getByLabel('Password', { exact: true }).fill('Secret-123!');
  await panel.getByRole('button', { name: 'Log In', exact: true }).click();
  await expect(page).toHaveURL(server.url() + wanted);

  await back(page);
  await expect(page).toHaveURL(/\/terms$/);
});
