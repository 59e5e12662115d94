import { readFileSync, writeFileSync } from 'node:fs';
import { fedMatch, WINNER } from '@pavilion/testing-server/sportsbook';
import { exchangePage } from './exchange/exchange-page';
import { openAs } from './exchange/open-as';
import { BALL_MS, RECORDING } from './exchange/short-match';
import { axeFindings } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { cutText, outOfView } from './support/layout';

test.use(PHONE);

const DAY_MS = 86_400_000;

test('a player on a phone bets on every product from one slip, cashes out, follows the match and finds its result the next day', async ({
  page,
  ownServer,
}, testInfo) => {
  const file = testInfo.outputPath('match.json');
  writeFileSync(file, JSON.stringify(RECORDING));
  const server = await ownServer({ feeds: { files: [file], startInSeconds: 60 } });
  const [{ gameId }] = await server.visitor().ok('get', '/bet/matches');
  const other = await fedMatch(server, [0.5, 0.5], [{ ...WINNER, runners: ['Otters', 'Wrens'] }]);
  const player = await server.demoPlayer();
  const listed = async () => (await player.ok('get', '/bet/history')).items;

  const [main, { slip, bestPrice, exposure }] = [page.getByRole('main'), exchangePage(page)];
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const row = (name: string) => slip.getByRole('group', { name, exact: true });
  const expectFit = async () => expect([await cutText(page), await axeFindings(page)]).toEqual([[], []]);
  await openAs(page, `${server.url()}/exchange/${gameId}`, player);

  await test.step('exchange, bookmaker and fancy prices go on the slip', async () => {
    for (const price of [
      bestPrice('Back', 'Gulls'),
      region('Bookmaker').getByRole('button', { name: /^Back Gulls/ }),
      region('Fancy').getByRole('button', { name: /^Yes, 1 over runs/ }),
    ]) {
      await price.tap();
      await slip.getByLabel('Stake', { exact: true }).first().fill('20');
      await button('Keep this and add another selection').tap();
    }
  });

  await test.step('after a reload they are there for an accumulator and a single to join', async () => {
    await page.goto(`${server.url()}/sportsbook2`);
    await button(/^Gulls \d/).tap();
    await button(/^Otters \d/).tap();
    await button('Bet slip (5)').tap();
    await row('Otters').getByLabel('Stake').fill('5');
    await row('Double').getByLabel('Stake').fill('10');
    await expect(slip).toContainText('Total liability75.00');
    await expectFit();
  });

  await test.step('a double tap and a lost reply place each bet once, and a refusal leaves the rest', async () => {
    const staff = await server.staff();
    const { markets } = await player.ok('get', `/bet/matches/${gameId}`);
    const { marketId } = markets.find(({ kind }) => kind === 'bookmaker');
    const met = new Set<string>();
    await page.route(/\/bet\/(match|bookmaker)\/odds$/, async (route) => {
      const url = route.request().url();
      if (met.has(url)) return route.continue();
      met.add(url);
      if (url.includes('/match/')) return route.fetch().then(() => route.abort());
      await staff.ok('post', `/admin/markets/${marketId}/status`, { status: 'suspended' });
      return route.continue();
    });
    await button('Place 5 bets').dblclick();
    await expect(slip).toContainText('Bets placed4 of 5');
    await expect.poll(() => outOfView(slip.getByText('Not placed.'))).toEqual([]);
    expect(await listed()).toHaveLength(4);

    await staff.ok('post', `/admin/markets/${marketId}/status`, { status: 'open' });
    await button('Place back bet').tap();
    await button('Done').tap();
    expect(await listed()).toHaveLength(5);
    await expect(exposure).toHaveText('75.00');
  });

  await test.step('the accumulator is cashed out from the home page, and the bookmaker bet too', async () => {
    await page.goto(`${server.url()}/home`);
    const double = region('Open bets').getByRole('listitem').filter({ hasText: 'Double' });
    await double.getByRole('button', { name: /^Cash out \d/ }).tap();
    await button(/^Cash out for/).tap();
    await expect(double.getByRole('button', { name: /^Cashed out/ })).toBeVisible();

    await page.goto(`${server.url()}/exchange/${gameId}`);
    await region('Bookmaker')
      .getByRole('button', { name: /^Cash out -\d/ })
      .tap();
    await button(/^Cash out for/).tap();
    await expect(region('Bookmaker').getByRole('button', { name: /^Cashed out/ })).toBeVisible();
  });

  await test.step('the match is followed ball by ball, with its bets a tab away', async () => {
    await server.clock.advance(60_000 + BALL_MS);
    await page.getByRole('tab', { name: 'Commentary' }).tap();
    await server.clock.advance(BALL_MS);
    await expect(region('Gulls')).toContainText('C Seamer to Gulls 1, SIX.');
    await page.getByRole('tab', { name: 'My bets' }).tap();
    await expect(region('Your bets on this match')).toContainText(/(?=.*Double)(?=.*1 over runs)/);
    await expect(region('Your bets on this match')).not.toContainText('Single');
    await other.finish(0);
    await server.clock.jump(60 * BALL_MS);
    await expect(main).toContainText('Gulls won by 12 runs');
  });

  await test.step('the next day the chart and the file agree with the wallet, and a bet leads to its balls', async () => {
    await server.clock.jump(DAY_MS);
    const { wallet } = await player.ok('get', '/profile');
    const net = Math.round(wallet.cash * 100) - 1_000_000;
    await page.goto(`${server.url()}/mybets?state=settled`);
    await expect(region('Profit and loss')).toContainText(`${(net / 100).toFixed(2)}From 5 results`);
    await expectFit();

    const saving = page.waitForEvent('download');
    await button('Download CSV').tap();
    const lines = readFileSync(await (await saving).path(), 'utf8')
      .trim()
      .split('\r\n')
      .slice(1);
    const nets = lines
      .map((line) => line.split(',').slice(-2).map(Number))
      .map(([profit, fee]) => profit! - fee!);
    expect(nets).toHaveLength(6);
    expect(nets.reduce((a, b) => a + b)).toBeCloseTo(net / 100, 1);

    await page.getByRole('link', { name: 'See the balls' }).tap();
    await expect(region('This market’s result').getByText('16 runs', { exact: true })).toBeInViewport();
    expect(await server.audit()).toEqual([]);
  });
});
