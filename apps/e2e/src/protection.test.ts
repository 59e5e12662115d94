import { registeredPlayer, type TestServer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { logIn } from './accounts/steps';
import { openConsole } from './backoffice/open-console';
import { axeFindings } from './support/axe';
import { expect, PHONE, signInAsDemo, test } from './support/fixtures';

const MINUTE = 60_000;
const OFFER = {
  name: 'Harbour welcome',
  translatedNames: {},
  code: 'HARBOUR',
  type: 'reload',
  product: 'casino',
  amount: 100,
  percent: null,
  cap: null,
  minDeposit: 50,
  period: null,
  parts: 1,
  weights: {},
  minOdds: null,
  maxStake: null,
  days: 30,
  startsAt: null,
  endsAt: null,
  audience: 'everyone',
  claimsPerPlayer: 1,
  maxClaims: null,
  isEnabled: true,
};

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('main').getByRole('link', { name, exact: true });
const says = (page: Page, text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible();

async function expectSound(page: Page) {
  // A button that is scrolled under the top bar would count as too small.
  await page.evaluate(() => scrollTo(0, 0));
  expect(await axeFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    PHONE.viewport.width,
  );
}

async function approveFirst(server: TestServer, queue: string) {
  const staff = await server.staff();
  const [{ id }] = (await staff.ok('get', `/admin/${queue}?status=pending`)).items;
  await staff.ok('post', `/admin/${queue}/${id}/approve`);
}

async function roll(page: Page, stake: string) {
  await page.getByLabel('Stake', { exact: true }).fill(stake);
  await button(page, 'Roll').click();
}

test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

test('a newcomer to riviera is led step by step, and meets each rule of the strict profile', async ({
  page,
  ownServer,
}) => {
  test.slow();
  const server = await ownServer({ feeds: undefined });
  const open = (path: string) => page.goto(server.url('riviera') + path);
  const player = await registeredPlayer(server, { brandId: 'riviera', funds: 0, isUnprompted: true });
  await page.clock.install();

  await test.step('no demo login, and identity before play', async () => {
    await open('/sign-in');
    await page.getByLabel('Username').waitFor();
    await expect(page.getByRole('button', { name: /demo/i })).toHaveCount(0);
    await logIn(page, player);
    await link(page, 'Verify now').waitFor();
    await open('/casino/dice');
    await roll(page, '10');
    await page.getByRole('main').locator('a[href="/kyc"]').click();
    await button(page, 'Fill with sample data').click();
    await expect(page.locator('form img')).toHaveCount(3);
    await button(page, 'Send for review').click();
    await says(page, 'We are checking your documents');
    await approveFirst(server, 'kyc');
  });

  await test.step('limits before the first deposit', async () => {
    await open('/deposit/m_binance_tron');
    await link(page, 'Go to your limits').waitFor();
    await open('/home');
    await link(page, 'Choose limits').click();
    await button(page, 'Set a deposit limit').waitFor();
    await expectSound(page);
    await button(page, 'Set a deposit limit').click();
    await page.getByLabel('Amount').fill('1,000,00');
    await button(page, 'Save the limit').click();
    await expect(page.getByLabel('Amount')).toHaveAttribute('aria-invalid', 'true');
    await page.getByLabel('Amount').fill('50,000.00');
    await button(page, 'Save the limit').click();
    await link(page, 'Make a deposit').click();
    await page.locator('a[href="/deposit/m_binance_tron"]').click();
    await button(page, 'Fill with sample data').click();
    await expect(page.locator('form img')).toHaveCount(1);
    await button(page, 'Submit deposit').click();
    await expect.poll(async () => (await player.ok('get', '/limits')).nextStep).toBe('await_deposit');
    await open('/home');
    await says(page, 'Your deposit is being checked');
    await approveFirst(server, 'deposits');
    await expect(page.getByTestId('balance')).not.toHaveText('0.00');
  });

  await test.step('five seconds a round, and no autoplay', async () => {
    await open('/casino/dice');
    await roll(page, '10');
    await says(page, /Next round in \d s/);
    await expect(page.getByText(/auto ?(play|bet)/i)).toHaveCount(0);
    expect(
      (await player.post('/casino/play', { gameId: 'limbo', stake: 1, choice: { target: 200 } })).code,
    ).toBe('ROUND_TOO_SOON');
  });

  await test.step('no cancelling a withdrawal, and a rollover of 10 at most', async () => {
    await player.ok('post', '/withdrawRequest/dynamic', {
      gateway: 'm_binance_tron',
      address: 'TR7NHqjeKQxGTCi8q8ZY4pL8otSzgjLj6t',
      amount: 20,
    });
    await open('/withdrawlist');
    await page.getByRole('main').getByText('20.00').first().waitFor();
    await expect(button(page, 'Cancel')).toHaveCount(0);
    const staff = await server.staff();
    const offer = { ...OFFER, brandId: 'riviera' };
    expect((await staff.post('/admin/offers', { ...offer, rollover: 11 })).body.message).toContain(
      '10 at most',
    );
    await staff.ok('post', '/admin/offers', { ...offer, rollover: 10 });
    await open('/promotion');
    await says(page, '10 × bonus');
  });

  await test.step('a reality check that cannot be turned off, or reloaded away', async () => {
    await open('/profile');
    await link(page, 'Reality check').click();
    await expect(page.locator('#reality-check')).toBeFocused();
    await expect(page.getByRole('radio', { name: 'Off' })).toHaveCount(0);
    await page.getByText('15 min').click();
    await expect(page.getByRole('radio', { name: '15 min' })).toBeChecked();
    await server.clock.jump(16 * MINUTE);
    await page.clock.fastForward(16 * MINUTE);
    await expect(page.getByRole('alertdialog')).toContainText(/Time played16 min.*Net result[+-]10\.00/);
    await open('/cashier');
    await button(page, 'Continue').waitFor();
    await expectSound(page);
    await button(page, 'Continue').click();
    await expect(page.getByRole('alertdialog')).toBeHidden();
  });

  await test.step('signing in again after 30 idle minutes', async () => {
    await server.clock.jump(31 * MINUTE);
    await page.clock.fastForward(31 * MINUTE);
    await says(page, 'You were signed out because you had been away');
    await logIn(page, player);
  });

  await test.step('self-exclusion stops play and marketing, and leaves withdrawal open', async () => {
    await link(page, 'Self-exclusion').click();
    await button(page, 'Exclude myself').click();
    await button(page, 'Confirm').click();
    await says(page, /You are excluded until/);
    await expectSound(page);
    await open('/home');
    await link(page, 'Withdraw').waitFor();
    await expect(page.locator('[aria-roledescription=carousel]')).toHaveCount(0);
    await open('/casino/dice');
    await roll(page, '10');
    await says(page, /You are excluded until .* You can still withdraw/);
  });
});

test('a stake limit is set, met and raised a day later, and staff see its history', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  await signInAsDemo(page, server.url());
  await page.goto(`${server.url()}/responsiblegame`);
  await link(page, 'Limits').click();
  await button(page, 'Set: Stake limit, Day').click();
  await page.getByLabel('Amount').fill('30');
  await button(page, 'Save the limit').click();
  await says(page, '30.00 left');

  await page.goto(`${server.url()}/casino/dice`);
  await roll(page, '31');
  await says(
    page,
    /over your stake limit of 30\.00 a day\. You have 30\.00 left, and it starts afresh on \d/,
  );
  await page.getByRole('main').locator('a[href="/limits"]').click();
  await button(page, 'Change: Stake limit, Day').click();
  await page.getByLabel('Amount').fill('80');
  await button(page, 'Ask to raise it').click();
  await says(page, /You can confirm it from/);
  await expect(button(page, 'Confirm the change')).toHaveCount(0);

  await server.clock.jump(24 * 60 * MINUTE);
  await page.reload();
  await button(page, 'Confirm the change').click();
  await says(page, '80.00 left');

  const { id } = await page.evaluate(() => JSON.parse(JSON.parse(localStorage.getItem('auth')!).user));
  await openConsole(page, server, `/players/${id}?tab=protection`);
  await says(page, 'Looser limit confirmed');
});
