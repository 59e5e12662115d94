import type { Page } from '@playwright/test';
import { axeFindings } from './support/axe';
import { expect, PHONE, signInAsDemo, test } from './support/fixtures';

const money = (value: number) => value.toLocaleString('en-GB', { minimumFractionDigits: 2 });
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

test('an accumulator is placed from the keyboard, and settles with a void leg at 1.0', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: { simulated: { cricket: { inPlay: 0, upcoming: 2 } } } });
  const [first, second] = (await server.visitor().ok('get', '/sportsbook/matches')).map(
    ({ name, markets: [{ marketKey, selections }] }) => ({
      event: name,
      marketId: marketKey.split(':')[1],
      ...selections[0],
    }),
  );
  await signInAsDemo(page, server.url());
  await page.goto(`${server.url()}/sportsbook2`);

  for (const { event } of [first, second])
    await page
      .getByRole('listitem', { name: event })
      .getByRole('button', { pressed: false })
      .first()
      .press('Enter');
  await page.getByRole('group', { name: 'Double' }).getByLabel('Stake', { exact: true }).fill('100');
  await expect(button(page, 'Place bet')).toBeEnabled();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Your bet is placed.')).toBeVisible();
  await expect(page.getByTestId('balance')).toContainText('9,900.00');

  const staff = await server.staff();
  await staff.ok('post', `/admin/markets/${first.marketId}/settle`, { winners: [first.selectionId] });
  await staff.ok('post', `/admin/markets/${second.marketId}/settle`, { void: true });
  await server.clock.advance(1000);
  await expect(page.getByText('Void: counts as odds of 1')).toBeVisible();
  await expect(page.getByTestId('balance')).toContainText(money(9900 + 100 * first.odds));

  await page.goto(`${server.url()}/mybets?state=settled`);
  await expect(page.getByText('Double', { exact: true })).toBeVisible();
  expect(await server.audit()).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a simulated match is bet on, watched and paid', async ({ page, ownServer }) => {
    const server = await ownServer({ feeds: undefined });
    const viewer = await server.demoPlayer();
    const channel = () => viewer.ok('get', '/sportsbook/virtual/arena');
    const [next] = (await channel()).upcoming;
    const [{ name, odds }] = next.markets[0].selections;
    await signInAsDemo(page, server.url());
    await page.goto(`${server.url()}/spmsports/esports`);

    await button(page, new RegExp(`^${name} .*Match result`)).tap();
    await button(page, /Bet slip/).tap();
    await page.getByLabel('Stake', { exact: true }).fill('100');
    expect(await axeFindings(page)).toEqual([]);
    await button(page, 'Place bet').tap();
    await button(page, 'Done').tap();

    const stage = page.getByRole('region', { name: `Now showing: ${next.name}` });
    await server.clock.jump(Date.parse(next.startsAt) + 28_000 - server.clock.now());
    await expect(stage.getByText('Round 3')).toBeVisible();
    await expect(stage.getByText('Simulated')).toBeVisible();

    await server.clock.jump(85_000);
    const hasWon = (await channel()).current.result.score[0] === 5;
    await expect(stage.getByText(`Winner: ${next.entrants[hasWon ? 0 : 1]}`)).toBeVisible();
    await expect(page.getByText('You have no open bets.')).toBeVisible();
    await expect(page.getByTestId('balance')).toContainText(money(hasWon ? 9900 + 100 * odds : 9900));
    expect(await server.audit()).toEqual([]);

    await page.goto(`${server.url()}/spmsports/curling`);
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  });
});
