import { MEMBER_PASSWORD, picture, type TestServer, verifiedPlayer } from '@pavilion/testing-server';
import { deposit } from '@pavilion/testing-server/cashier';
import type { Page } from '@playwright/test';
import { logIn } from './accounts/steps';
import { openConsole } from './backoffice/open-console';
import { axeFindings } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function signInAsMember(page: Page, server: TestServer) {
  const player = await verifiedPlayer(server, { brandId: 'aurora', funds: 2000 });
  await page.goto(`${server.url()}/sign-in`);
  await logIn(page, { username: player.username, password: MEMBER_PASSWORD });
  await page.waitForURL('**/home');
  return player;
}

async function expectSound(page: Page) {
  // A button that is scrolled under the top bar would count as too small.
  await page.evaluate(() => scrollTo(0, 0));
  expect(await axeFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    PHONE.viewport.width,
  );
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

  // The test of every page is a demo player, who is shown none of these forms.
  test('a member copies an address, saves a card, withdraws to it and cancels', async ({ page, server }) => {
    await signInAsMember(page, server);
    await page.goto(`${server.url()}/deposit/m_binance_bsc`);
    await button(page, 'Copy: Wallet address').click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^0xSAMPLE/);
    await button(page, 'Submit deposit').click();
    await expect(page.getByLabel('Transaction hash')).toHaveAccessibleDescription(/64 characters, from 0/);
    await expectSound(page);

    await page.getByRole('link', { name: 'Withdraw', exact: true }).click();
    await button(page, 'Add a card').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Fill with sample data' }).click();
    await button(page, 'Save').click();
    await expect(page.getByRole('radio', { name: /4242/ })).toBeChecked();
    await page.getByLabel('Amount').fill('1,000.50');
    await expectSound(page);
    await button(page, 'Request withdrawal').click();
    await expect(page.getByTestId('balance')).toHaveText('999.50');
    await button(page, 'Cancel').waitFor();
    await expectSound(page);
    await button(page, 'Cancel').click();
    await button(page, 'Confirm').click();
    await expect(page.getByTestId('balance')).toHaveText('2,000.00');
  });

  test('at a deposit limit, the deposit pages say so and show no account to pay', async ({
    page,
    server,
  }) => {
    const player = await signInAsMember(page, server);
    await player.ok('post', '/limits', { kind: 'deposit', period: 'week', amount: 500 });
    await deposit(player, { amount: 500 });
    for (const path of ['/gatewaylist', '/deposit/m_paytm']) {
      await page.goto(server.url() + path);
      await expect(page.getByText('deposit limit of 500.00 a week. You have 0.00 left')).toBeVisible();
      await expect(page.getByText('Send the payment')).toHaveCount(0);
    }
  });

  test('a withdrawal whose reply is lost, and whose repeats get 429, is made once', async ({
    page,
    server,
  }) => {
    const player = await signInAsMember(page, server);
    await page.goto(`${server.url()}/withdraw`);
    await button(page, 'Fill with sample data').click();
    const address = '**/withdrawRequest/dynamic';
    const json = { error: true, code: 'RATE_LIMITED', message: '', params: { seconds: 5 } };
    await page.route(address, (route) => route.fulfill({ status: 429, json }));
    await page.route(address, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, 'Request withdrawal').dblclick();
    await expect(page.getByText(/No answer came/)).toBeVisible({ timeout: 15_000 });

    await page.unroute(address);
    await button(page, 'Request withdrawal').click();
    await expect(page.getByText('Request sent')).toBeVisible();
    expect((await player.ok('get', '/withdrawRequest/get')).items).toHaveLength(1);
    await expect(page.getByTestId('balance')).toHaveText('1,900.00');
  });
});

test('finance changes a rate, and approves the chosen matches of a statement', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  const player = await verifiedPlayer(server, { brandId: 'aurora', funds: 0 });
  await openConsole(page, server, '/gateways');
  await button(page, 'Edit Paytm UPI of Aurora').click();
  await page.getByLabel('Rate').fill('0.5');
  await button(page, 'Save').click();
  await expect(page.getByText('1 INR = 0.5')).toBeVisible();

  const image = await picture();
  for (const utr of ['400000000001', '400000000002', '400000000003'])
    await player.postForm('/deposit/create', { gateway: 'm_paytm', amount: 1000, utr, image });
  await page.getByRole('link', { name: 'Bank import' }).click();
  const csv =
    'Narration;Credit\nUPI/400000000001;1.000,00\nUPI/400000000002;1.000,00\nUPI/400000000003;100,00';
  await page
    .getByLabel('Statement')
    .setInputFiles({ name: 'june.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
  await button(page, 'Preview matches').click();
  await expect(page.getByText('Deposit #3 claims 1000 INR.')).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);
  await page.getByLabel('Approve deposit 2').uncheck();
  await button(page, 'Approve 1 deposit').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Approve' }).click();
  await expect(page.getByRole('table', { name: 'Matches' })).toContainText('Approved');
  expect((await player.ok('get', '/profile')).wallet.cash).toBe(500);
});
