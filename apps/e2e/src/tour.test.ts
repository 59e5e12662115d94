import { readFile } from 'node:fs/promises';
import { ADMIN_PASSWORD, bet, registeredPlayer, settle } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { codeSentTo, fill, panel, press } from './accounts/steps';
import { exchangePage } from './exchange/exchange-page';
import { previewIn, publish, startBrand } from './studio/steps';
import { expect, openLanding, test } from './support/fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first();
const fillWithSamples = (page: Page) => button(page, 'Fill with sample data').click();

/** Follows a pending request's link, which opens the back office in a new tab. */
async function openQueue(page: Page) {
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: /in the back office/ }).click();
  return opened;
}

async function decide(staff: Page, decision: 'Approve' | 'Decline') {
  const answered = staff.waitForResponse(`**/${decision.toLowerCase()}`);
  await button(staff, decision).click();
  if (decision === 'Decline') {
    await staff.getByLabel('Why?').selectOption('address_unreadable');
    await staff.getByRole('alertdialog').getByRole('button', { name: decision }).click();
  }
  expect((await answered).ok()).toBe(true);
  await staff.close();
}

test("the README's tour: register, deposit, bet, verify, withdraw, a statement that adds up, and a brand of your own", async ({
  page,
  ownServer,
}) => {
  test.slow();
  const server = await ownServer({ feeds: undefined });
  const match = await server.createMatch(['Harbour Kings', 'Desert Hawks']);
  const market = match.markets[0]!;
  await bet(await registeredPlayer(server), market, 0, 'lay', 2.5, 500);
  const { balance, exposure, back100, matchedOdds } = exchangePage(page);

  await test.step('register', async () => {
    await openLanding(page, server.url());
    await button(page, 'Register').click();
    await panel(page).getByLabel('Mobile number').fill('+91 98765 01234');
    await press(page, 'Next');
    await fill(page, { 'Enter OTP': await codeSentTo(server, '+919876501234') });
    await press(page, 'VERIFY');
    await panel(page).getByLabel('Full name').waitFor();
    await fillWithSamples(page);
    await press(page, 'SUBMIT');
    await expect(balance).toHaveText('0.00');
  });

  await test.step('deposit, and see the balance change when staff approve', async () => {
    await link(page, 'Deposit').click();
    await page.getByRole('link', { name: /Paytm/ }).click();
    await expect(page.getByText('Do not send real funds')).toBeVisible();
    await fillWithSamples(page);
    await expect(page.getByLabel('Amount sent')).toHaveValue('1000');
    await button(page, 'Submit deposit').click();

    const staff = await openQueue(page);
    await staff.getByLabel('Username').fill('admin');
    await staff.getByLabel('Password', { exact: true }).fill(ADMIN_PASSWORD);
    await staff.keyboard.press('Enter');
    await expect(staff.getByRole('img', { name: 'Screenshot' })).toHaveJSProperty('naturalWidth', 960);
    await expect(balance).toHaveText('0.00');
    await decide(staff, 'Approve');
    await expect(page.getByText('Your deposit of 1,000.00 is in your balance.')).toBeVisible();
    await expect(balance).toHaveText('1,000.00');
    await expect(page.getByRole('list', { name: 'Deposit history' })).toContainText('Approved');
  });

  await test.step('bet', async () => {
    await page.goto(`${server.url()}/exchange/${match.gameId}`);
    await back100('Harbour Kings');
    expect(await matchedOdds()).toBe(2.5);
    await expect(exposure).toHaveText('100.00');
    await settle(await server.staff(), market, 0);
    await expect(balance).toHaveText('1,142.50');
  });

  await test.step('be declined, and then verified', async () => {
    await page.goto(`${server.url()}/withdraw`);
    await link(page, 'Go to verification').click();
    for (const decision of ['Decline', 'Approve'] as const) {
      await fillWithSamples(page);
      await expect(page.getByText('sample-addressProof.png')).toBeVisible();
      await expect(page.locator('form img')).toHaveCount(3);
      await button(page, 'Send for review').click();
      await decide(await openQueue(page), decision);
    }
    await expect(page.getByRole('heading', { name: 'You are verified' })).toBeVisible();
  });

  await test.step('withdraw', async () => {
    await page.goto(`${server.url()}/withdraw`);
    await fillWithSamples(page);
    await button(page, 'Request withdrawal').click();
    await expect(balance).toHaveText('1,042.50');
    await decide(await openQueue(page), 'Approve');
    await expect(page.getByRole('list', { name: 'Withdraw history' })).toContainText('Approved');
  });

  await test.step('read the statement', async () => {
    await link(page, 'Statement').click();
    await expect(page.locator('tbody tr')).toHaveText([
      /Withdrawal.*-100\.00.*1,042\.50$/,
      /Commission.*-7\.50.*1,142\.50$/,
      /Exchange result.*\+150\.00.*1,150\.00$/,
      /Deposit.*\+1,000\.00.*1,000\.00$/,
    ]);
    const saved = page.waitForEvent('download');
    await button(page, 'Export CSV').click();
    const lines = (await readFile(await (await saved).path(), 'utf8')).trim().split('\r\n').slice(1);
    expect(lines.reduce((total, line) => total + Number(line.split(',').at(-2)), 0)).toBe(1042.5);
    expect(await server.audit()).toEqual([]);
  });

  await test.step('launch a brand', async () => {
    await page.goto(`${server.url()}/backoffice/brands`);
    await startBrand(page, 'Ember', '#ff7a45', 'Casino first');
    await expect(previewIn(page).locator('html')).toHaveCSS('--color-accent', '#ff7a45');
    await publish(page);
    await openLanding(page, server.url('ember'));
    await expect(page).toHaveTitle(/Ember/);
    await expect(page.locator('html')).toHaveCSS('--color-accent', '#ff7a45');
  });
});
