import { bet } from '@pavilion/testing-server';
import { exchangePage, watchForTrouble } from './exchange/exchange-page';
import { axeFindings } from './support/axe';
import { expect, signInAsDemo, test } from './support/fixtures';

test.use({ viewport: { width: 1440, height: 900 } });

test('a trader places several bets, works the ladder and cashes out', async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  const odds = (await server.createMatch()).markets[0]!;
  const rival = await server.demoPlayer();
  await bet(rival, odds, 0, 'lay', 4.7, 100);
  for (const price of [4, 3.95, 3.9, 3.5]) await bet(rival, odds, 0, 'lay', price, 25);

  await signInAsDemo(page, server.url());
  const trouble = watchForTrouble(page);
  const { market, slip, stake, exposure, bestPrice } = exchangePage(page);
  const openBets = page.getByRole('region', { name: 'Open bets' });
  const ladder = market.getByRole('grid', { name: 'Ladder of Home' });

  await test.step('the top bar finds the match', async () => {
    await page.getByRole('button', { name: 'Search', exact: true }).click();
    await page.getByRole('searchbox').fill('hom vs AWAY');
    await expect(page.getByRole('dialog')).toContainText('1 match');
    await page.keyboard.press('Enter');
    await expect(market).toBeVisible();
  });

  await test.step('two selections go with one press', async () => {
    await bestPrice('Back', 'Home').click();
    await stake.fill('100');
    await bestPrice('Back', 'Away').click();
    await page.keyboard.type('50');
    await page.keyboard.press('Tab');
    await page.keyboard.type('10');
    await expect(slip).toContainText('Total liability110.00');
    await slip.getByRole('button', { name: 'Place 2 bets' }).click();
    await expect(slip).toContainText('100.00 matched at 4.70.');
    await expect(slip).toContainText('10.00 is waiting to be matched.');
    await slip.getByRole('button', { name: 'Done' }).click();
  });

  await test.step('the waiting one is changed, and then cancelled', async () => {
    await openBets.getByRole('button', { name: 'Change' }).click();
    await page.keyboard.press('ArrowUp');
    await expect(openBets.getByRole('button', { name: 'Save' })).toBeEnabled();
    await page.keyboard.press('Enter');
    await expect(openBets).toContainText('Odds55');
    await openBets.getByRole('button', { name: 'Cancel all' }).click();
    await expect(openBets).not.toContainText('Unmatched');
  });

  await test.step('the ladder has the whole book, and one click bets or cancels', async () => {
    await market.getByRole('button', { name: 'Ladder' }).click();
    await expect(ladder.getByRole('rowheader', { name: '4.70, last traded' })).toBeAttached();
    await expect(ladder.getByRole('gridcell', { name: 'Back at 3.50, 25.00 available' })).toBeAttached();
    await expect(ladder.getByRole('gridcell', { name: 'Close at 4.10 for +14.63' })).toBeVisible();
    await slip.getByRole('switch', { name: 'One-click betting' }).check();
    await ladder.getByRole('gridcell', { name: 'Back at 4.30' }).click();
    await expect(ladder.getByRole('gridcell', { name: 'Cancel: Back 10.00 at 4.30' })).toBeVisible();
    await expect(exposure).toHaveText('110.00');
    expect(await axeFindings(page)).toEqual([]);
    await page.keyboard.press('Delete');
    await expect(exposure).toHaveText('100.00');
  });

  await test.step('half is cashed out, and then the rest', async () => {
    await bet(rival, odds, 0, 'back', 4.1, 500);
    await market.getByRole('button', { name: 'Cash out +14.63' }).click();
    await market.getByRole('slider', { name: 'How much to cash out' }).fill('50');
    await market.getByRole('button', { name: 'Cash out 50%' }).click();
    await expect(exposure).toHaveText('42.68');
    await market.getByRole('button', { name: /^Cash out \+14\.6/ }).click();
    await market.getByRole('button', { name: /^Cash out for/ }).click();
    await expect(exposure).toHaveText('0.00');
    await expect(market).toContainText(/Home.*\+14\.6\d.*Away.*\+14\.6\d/);
    await expect(market.getByRole('button', { name: /^Cash out/ })).toHaveCount(0);
  });

  expect(trouble).toEqual([]);
  expect(await server.audit()).toEqual([]);
});
