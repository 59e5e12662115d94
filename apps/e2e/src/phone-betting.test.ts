import { bet, betsOf, registeredPlayer } from '@pavilion/testing-server';
import type { Locator, Page } from '@playwright/test';
import { exchangePage } from './exchange/exchange-page';
import { expect, PHONE, test } from './support/fixtures';

test.use(PHONE);

async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error('The keyboard does not reach it.');
}

test('betting on a phone', async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  const match = await server.createMatch(['Home', 'Away', 'The Draw']);
  // A visitor sees registered players' prices, and a guest other guests'.
  const rival = await server.demoPlayer();
  for (const each of [await registeredPlayer(server), rival]) {
    await bet(each, match.markets[0]!, 0, 'back', 3, 20);
    await bet(each, match.markets[0]!, 1, 'lay', 2.5, 500);
  }

  const { market, slip, stake, odds, balance, bestPrice } = exchangePage(page);
  const placeBack = slip.getByRole('button', { name: 'Place back bet' });
  const done = slip.getByRole('button', { name: 'Done' });
  const myBets = page.getByRole('region', { name: 'Your bets on this match' });
  let requests = 0;
  page.on('request', (request) => (requests += Number(request.url().endsWith('/bet/match/odds'))));

  await test.step('a visitor lays from the landing page, and keeps the slip through logging in', async () => {
    await page.goto(server.url());
    await page.getByRole('button', { name: 'Lay Home at 3.00' }).first().tap();
    await slip.getByRole('button', { name: '50', exact: true }).tap();
    await expect(slip).toContainText('Liability100.00');
    await slip.getByRole('button', { name: 'Log in to bet' }).tap();
    await page.getByRole('button', { name: 'Login with Demo Id' }).tap();
    await expect(stake).toHaveValue('50');
    await slip.getByRole('button', { name: 'Place lay bet' }).tap();
    await expect(slip).toContainText('20.00 matched at 3.00.30.00 is waiting to be matched.');
    await done.tap();
    await expect(balance).toHaveText('9,900.00');
  });

  await test.step('cancelling the rest frees its liability', async () => {
    await page.getByRole('tab', { name: 'My bets' }).tap();
    await myBets.getByRole('button', { name: 'Cancel the rest' }).tap();
    await page.getByRole('tab', { name: 'Markets' }).tap();
    await expect(balance).toHaveText('9,960.00');
    await expect(market).toContainText(/Home.*-40\.00.*Away.*\+20\.00/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  await test.step('a bad stake or price is explained, and not sent', async () => {
    await bestPrice('Back', 'Away').tap();
    for (const [field, text, reason] of [
      [stake, '0', 'The minimum stake is 1.00.'],
      [stake, '-5', 'The stake must be a number above zero.'],
      [stake, 'ten', 'The stake must be a number above zero.'],
      [stake, '1.000', 'Is that thousands or decimals?'],
      [stake, '5,000,000', 'The maximum stake is 4,000,000.00.'],
      [stake, '20 000', 'your balance is 9,960.00.'],
      [odds, '2,51', 'The nearest is 2.52.'],
    ] as const) {
      await field.fill(text);
      await field.press('Enter');
      await expect(slip.getByRole('status')).toContainText(reason);
      await expect(placeBack).toBeDisabled();
    }
    expect(requests).toBe(1);
    await page.keyboard.press('Escape');
  });

  await test.step('the keyboard alone places a bet, and gets its focus back', async () => {
    await expect(bestPrice('Back', 'Away')).toBeFocused();
    await page.keyboard.press('Enter');
    await tabTo(page, odds);
    await page.keyboard.press('ArrowDown');
    await expect(odds).toHaveValue('2.48');
    await page.keyboard.press('Tab');
    await page.keyboard.type('12,5');
    await expect(placeBack).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect(slip.getByRole('status')).toContainText('12.50 matched at 2.50.');
    await tabTo(page, done);
    await expect(done).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect(bestPrice('Back', 'Away')).toBeFocused();
  });

  await test.step('while the server is away prices are stale and take no bets, and nothing moves', async () => {
    await bestPrice('Back', 'Away').tap();
    await stake.fill('10');
    const cell = page.getByLabel('Back Away at').first();
    const place = await cell.boundingBox();
    await server.restart({}, async () => {
      await expect(page.getByText('Reconnecting', { exact: true })).toBeVisible();
      await expect(slip.getByRole('status')).toContainText('Prices are out of date.');
      await expect(placeBack).toBeDisabled();
      expect(await cell.boundingBox()).toEqual(place);
    });
    await expect(placeBack).toBeEnabled();
  });

  await test.step('a bet whose reply is lost is placed once', async () => {
    await page.route(
      '**/bet/match/odds',
      async (route) => {
        await route.fetch();
        await route.abort();
      },
      { times: 1 },
    );
    await placeBack.tap();
    await expect(slip).toContainText('10.00 matched at 2.50.');
    expect(requests).toBe(4);
    expect((await betsOf(rival))[0].matchedStake).toBe(22.5);
    expect(await server.audit()).toEqual([]);
  });
});
