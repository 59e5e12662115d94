import type { Match } from '@pavilion/contract/matches';
import { exchangePage, watchForTrouble } from './exchange/exchange-page';
import { axeFindings } from './support/axe';
import { expect, PHONE, signInAsDemo, test } from './support/fixtures';

test.use(PHONE);

const SESSION = 'Powerplay runs';
const quote = (no: number, yes: number) => ({ no: { line: no, rate: 100 }, yes: { line: yes, rate: 90 } });

test('a session bettor bets in three taps, and is paid on the same page', async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  const staff = await server.staff();
  const runners = ['Home', 'Away'];
  const { gameId, markets }: Match = await staff.ok('post', '/admin/matches', {
    sportId: 4,
    name: 'Home v Away',
    startsAt: new Date(server.clock.now()).toISOString(),
    markets: [
      { kind: 'match_odds', name: 'Match Odds', runners },
      { kind: 'bookmaker', name: 'Bookmaker', runners },
      { kind: 'fancy', name: SESSION },
      { kind: 'fancy', name: 'Opener runs' },
    ],
  });
  const admin = (index: number, action: string, body: object) =>
    staff.ok('post', `/admin/markets/${markets[index]!.marketId}/${action}`, body);
  await staff.ok('post', `/admin/matches/${gameId}/start`);
  await admin(2, 'quote', quote(44, 46));
  await admin(3, 'quote', quote(20, 22));

  await signInAsDemo(page, server.url());
  await page.getByRole('main').getByRole('link', { name: 'Home v Away' }).tap();
  const trouble = watchForTrouble(page);
  const { slip, balance } = exchangePage(page);
  const fancy = page.getByRole('region', { name: 'Fancy' });
  const session = fancy.getByRole('listitem', { name: SESSION });
  const below = fancy.getByRole('button', { name: /^Yes, Opener runs/ });
  const topOfBelow = () =>
    below.evaluate(
      (cell) => cell.getBoundingClientRect().top - cell.closest('section')!.getBoundingClientRect().top,
    );
  const place = await topOfBelow();

  await test.step('a price, a preset stake and the button', async () => {
    await session.getByRole('button', { name: `Yes, ${SESSION}: 46 at rate 90` }).tap();
    await slip.getByRole('button', { name: '100', exact: true }).tap();
    await slip.getByRole('button', { name: 'Bet Yes' }).tap();
    await expect(slip.getByRole('progressbar', { name: 'Bet delay' })).toBeVisible();
    await server.clock.advance(2500);
    await expect(slip).toContainText('100.00 staked on 46 at 90.');
    await slip.getByRole('button', { name: 'Done' }).tap();
    await expect(session).toContainText('-100.00 / +90.00');
    await expect(balance).toHaveText('9,900.00');
  });

  await test.step('a quote that gets worse waits to be accepted', async () => {
    await session.getByRole('button', { name: /^No,/ }).tap();
    await slip.getByRole('button', { name: '50', exact: true }).tap();
    await admin(2, 'quote', quote(41, 43));
    await expect(slip).toContainText('The quote has moved from 44 at 100 to 41 at 100.');
    expect(await axeFindings(page)).toEqual([]);
    await slip.getByRole('button', { name: 'Accept the new quote' }).tap();
    await expect(slip).toContainText('40 or fewer-50.0041 to 45-150.0046 or more+40.00');
    await slip.getByRole('button', { name: 'Close the bet slip' }).tap();
  });

  await test.step('a suspension, a new market and the result move no row', async () => {
    await admin(2, 'status', { status: 'suspended' });
    await expect(session).toContainText('Suspended');
    await staff.ok('post', `/admin/matches/${gameId}/markets`, { kind: 'fancy', name: 'Ten over runs' });
    await expect(fancy).toContainText('Ten over runs');
    await admin(2, 'settle', { runs: 46 });
    await expect(session).toContainText('46 runs');
    await expect(balance).toHaveText('10,090.00');
    expect(await topOfBelow()).toBe(place);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  await page.getByRole('tab', { name: 'My bets' }).tap();
  await expect(page.getByRole('region', { name: 'Your bets on this match' })).toContainText(
    /Yes 46 or more.*Won.*\+90\.00/,
  );
  expect(trouble).toEqual([]);
  expect(await server.audit()).toEqual([]);
});
