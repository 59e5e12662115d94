import { crashPoint, msToReach } from '@pavilion/fairness';
import type { TestServer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { sql } from 'kysely';
import { expect, PHONE, signInAsDemo, test } from '../support/fixtures';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const money = (value: number) => value.toLocaleString('en-GB', { minimumFractionDigits: 2 });

async function open(page: Page, server: TestServer, path: string) {
  await signInAsDemo(page, server.url());
  await page.goto(server.url() + path);
}

async function lastRound(page: Page, server: TestServer) {
  const token = await page.evaluate(() => JSON.parse(JSON.parse(localStorage.auth).token));
  return (await server.visitor().as(token).ok('get', '/casino/rounds')).items[0];
}

async function verifyFromHistory(page: Page, { needsRotating = false } = {}) {
  await page.getByRole('tab', { name: 'History' }).click();
  await button(page, /^Verify round/)
    .first()
    .click();
  if (needsRotating) await button(page, 'Rotate and verify').click();
  await expect(page.getByText('Verified in your browser')).toBeVisible();
  await page.keyboard.press('Escape');
}

async function expectBalanceAfter(page: Page, server: TestServer) {
  const { stake, payout } = await lastRound(page, server);
  await expect(page.getByTestId('balance')).toContainText(money(10_000 - stake + payout));
}

test('roulette takes chips from the pointer and the keyboard, and its spin can be verified', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  await open(page, server, '/casino/roulette');
  const seventeen = page.locator('[data-spot="17"]');
  const { width, height } = (await seventeen.boundingBox())!;
  await seventeen.click({ position: { x: width - 3, y: height / 2 } });
  await seventeen.click({ position: { x: width - 3, y: 3 } });
  await page.locator('[data-spot="16"]').click({ position: { x: width / 2, y: height - 3 } });
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Enter');
  await button(page, 'Red').click();
  await button(page, 'Undo').click();
  await button(page, 'Splits and corners').click();
  await button(page, '0 green').click();
  await button(page, 'First four 0, 1, 2, 3: 8 to 1').click();
  await expect(page.getByTestId('total-stake')).toHaveText('5.00');

  await button(page, 'Spin').click();
  await expect(button(page, 'Spin again')).toBeVisible();
  const { view } = await lastRound(page, server);
  expect(view.chips).toEqual({ '17-20': 1, '17-18-20-21': 1, '16-17-18': 1, 13: 1, '0-1-2-3': 1 });
  await expectBalanceAfter(page, server);
  await verifyFromHistory(page, { needsRotating: true });
});

test('a hand of blackjack is still there after a reload, and can be verified', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  await open(page, server, '/casino/blackjack');
  const isDone = page.getByRole('status').filter({ hasText: 'against' });
  do {
    await Promise.all([page.waitForResponse('**/casino/play'), button(page, 'Deal').click()]);
  } while ((await lastRound(page, server)).status !== 'open');
  await page.reload();
  await expect(page.getByRole('img', { name: 'Face-down card' })).toBeVisible();
  await expect(button(page, 'Hit')).toBeEnabled();
  await button(page, 'Hit').focus();
  await page.keyboard.press('d');
  await expect(isDone).toBeVisible();
  await expect(button(page, 'Deal')).toBeFocused();
  expect(await lastRound(page, server)).toMatchObject({ status: 'settled', stake: 2 });
  await verifyFromHistory(page, { needsRotating: true });
});

test('Jet is cashed out in flight, and its crash point can be verified', async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  const secrets = sql<{ number: number; sealed: string; salt: string }>`
    select number, sealed_hash as sealed, salt from shared_rounds join shared_chains c on c.id = chain_id where phase = 'betting'`;
  let link;
  while (!link || crashPoint(link) < 150 || crashPoint(link) > 2000) {
    await server.clock.advance(1000);
    await server.visitor().ok('post', '/casino/shared/jet/watch');
    const { vault } = server.pavilion.platform;
    [link] = (await secrets.execute(server.database.db)).rows.map(({ number, sealed, salt }) => ({
      hash: vault.unsealText(sealed, `casino round jet:${number}`),
      salt,
    }));
  }
  await open(page, server, '/jetfair');
  await page.getByLabel('Stake', { exact: true }).fill('10');
  await button(page, 'Bet').click();
  await expect(button(page, 'Waiting for take-off')).toBeVisible();
  const { round, now } = await server.visitor().ok('get', '/casino/shared/jet');
  await server.clock.advance(round.closesAt - now + msToReach(150));
  await button(page, 'Cash out').click();
  await expect(page.getByText('You won 15.00')).toBeVisible();
  await expect(page.getByTestId('balance')).toContainText('10,005.00');

  await server.clock.advance(msToReach(crashPoint(link) + 1) - msToReach(150) + 250);
  await expect(page.getByRole('row', { name: 'You 10.00 1.50× 15.00' })).toBeVisible();
  await verifyFromHistory(page);
  await page.goto(`${server.url()}/fairplay`);
  await page.getByLabel('Game', { exact: true }).selectOption('Jet');
  await page.getByLabel('Round’s hash').fill(link.hash);
  await page.getByLabel('Salt').fill(link.salt);
  await expect(page.getByText(`${(crashPoint(link) / 100).toFixed(2)}×`)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('keno pays the numbers that were picked, and proves its draw', async ({ page, server }) => {
    await open(page, server, '/casino/keno');
    for (const number of ['7', '23', '40', '9', '9']) await button(page, number).tap();
    await button(page, 'Draw').tap();
    await expect(page.getByRole('status').filter({ hasText: /Hits: \d of 3/ })).toBeVisible();
    const { view, payout } = await lastRound(page, server);
    expect(view.picks).toEqual([7, 23, 40]);
    await expect(button(page, /, drawn$/)).toHaveText(view.drawn.toSorted((a, b) => a - b).map(String));
    expect(payout).toBe([0, 1, 2.6, 16][view.picks.filter((pick) => view.drawn.includes(pick)).length]);
    await expectBalanceAfter(page, server);
    await verifyFromHistory(page, { needsRotating: true });
  });

  for (const [gameId, spot] of [
    ['live-roulette', 'Black'],
    ['andar-bahar', /^Bahar 1 to 1/],
    ['baccarat', /^Banker 0.95 to 1/],
    ['dragon-tiger', /^Tie 11 to 1/],
    ['teen-patti', /^Hand A 0.98 to 1/],
  ] as const) {
    test(`${gameId} takes a bet, plays the shared round and proves it`, async ({ page, ownServer }) => {
      const server = await ownServer({ feeds: undefined });
      await open(page, server, `/casino/${gameId}`);
      await expect(page.getByText('Automated table, no dealer')).toBeVisible();
      await page.getByRole('radio', { name: '5.00', exact: true }).tap();
      await button(page, spot).tap();
      await button(page, 'Place bet').tap();
      await expect(button(page, 'Bet placed')).toBeVisible();
      await server.clock.advance(1000);
      await expect(page.getByText('Players: 1 · Staked: 5.00')).toBeVisible();

      while ((await lastRound(page, server)).status === 'open') await server.clock.advance(2000);
      await expectBalanceAfter(page, server);
      await button(page, /verify round 1$/).tap();
      await expect(page.getByText('Checked in your browser')).toBeVisible();
      await page.keyboard.press('Escape');
      await verifyFromHistory(page);
      expect(await server.audit()).toEqual([]);
    });
  }
});
