import type { Match } from '@pavilion/contract/matches';
import { exchangePage, money, watchForTrouble, winningsOn100 } from './exchange/exchange-page';
import { expect, signInAsDemo, test } from './support/fixtures';
import { outOfView } from './support/layout';

const MINUTE = 60_000;

test('two players back opposite sides of a simulated match in play, and the winner is paid', async ({
  page,
  browser,
  ownServer,
}) => {
  const server = await ownServer();
  const matches: Match[] = await server.visitor().ok('get', '/bet/matches');
  const { gameId, name, startsAt, markets } = matches.find(
    ({ phase, sportId }) => phase === 'upcoming' && sportId === 4,
  )!;
  const rival = await browser.newPage();

  await test.step('a phone shows five matches on its first screen', async () => {
    const phone = await browser.newPage({ viewport: { width: 360, height: 740 } });
    await signInAsDemo(phone, server.url());
    await phone.getByRole('main').getByRole('link', { name: 'All matches' }).click();
    await phone.waitForURL('**/sports');
    const price = phone.getByRole('article').nth(4).getByRole('button', { name: /^Lay / }).first();
    await expect.poll(() => outOfView(price)).toEqual([]);
    await phone.close();
  });

  const players = [];
  for (const [index, each] of [page, rival].entries()) {
    await signInAsDemo(each, server.url());
    await each.getByRole('main').getByRole('link', { name: 'All matches' }).click();
    await each.getByRole('main').getByRole('link', { name }).click();
    await each.waitForURL(`**/exchange/${gameId}`);
    players.push({
      ...exchangePage(each),
      page: each,
      runner: markets[0]!.runners[index]!,
      trouble: watchForTrouble(each),
      matchedAt: 0,
    });
  }

  await server.clock.jump(Date.parse(startsAt) - server.clock.now() + 1000);
  for (const player of players) {
    await expect(player.market).toContainText('Bet delay 5 s');
    await player.back100(player.runner.name);
    await expect(player.slip.getByRole('progressbar', { name: 'Bet delay' })).toBeVisible();
    await expect(player.exposure).toHaveText('100.00');
  }
  await server.clock.advance(5500);
  for (const player of players) player.matchedAt = await player.matchedOdds();

  await players[0]!.seePricesMove(players[0]!.runner.name, () => server.clock.jump(2 * MINUTE));
  await expect(page.getByRole('img', { name: /^This over/ }).first()).toBeVisible();

  await server.clock.jump(180 * MINUTE);
  await expect(page.getByRole('region', { name: 'Match markets' })).toContainText('Match Odds');
  const { winners } = (await server.visitor().ok('get', `/bet/matches/${gameId}`)).markets[0].result;
  for (const { page, runner, matchedAt, balance, exposure, trouble } of players) {
    const { net, commission } = winners.includes(runner.selectionId)
      ? winningsOn100(matchedAt, winners.length)
      : { net: -10_000, commission: 0 };
    await expect(balance).toHaveText(money(1_000_000 + net));
    await expect(exposure).toHaveText('0.00');
    await page.getByRole('button', { name: 'Account' }).click();
    await page.getByRole('menuitem', { name: 'My Bets' }).click();
    await page.getByRole('radio', { name: 'Settled' }).click();
    await expect(page.getByRole('main')).toContainText(
      `Commission${money(commission)}Net${net > 0 ? '+' : ''}${money(net)}`,
    );
    expect(trouble).toEqual([]);
  }
  expect(await server.audit()).toEqual([]);
  await rival.close();
});
