import { writeFileSync } from 'node:fs';
import { openAs } from './exchange/open-as';
import { exchangePage, watchForTrouble } from './exchange/exchange-page';
import { BALL_MS, RECORDING } from './exchange/short-match';
import { axeFindings } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { cutText } from './support/layout';

test.use(PHONE);

const DAY_MS = 86_400_000;

test('a player on a phone follows a match through its tabs, and finds its result the next day', async ({
  page,
  ownServer,
}, testInfo) => {
  const file = testInfo.outputPath('match.json');
  writeFileSync(file, JSON.stringify(RECORDING));
  const server = await ownServer({ feeds: { files: [file], startInSeconds: 60 } });
  const [{ gameId }] = await server.visitor().ok('get', '/bet/matches');
  await openAs(page, `${server.url()}/exchange/${gameId}`, await server.demoPlayer());
  const trouble = watchForTrouble(page);
  const [main, { slip }] = [page.getByRole('main'), exchangePage(page)];
  const open = (name: string) => page.getByRole('tab', { name }).tap();
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const expectFit = async () => expect([await cutText(page), await axeFindings(page)]).toEqual([[], []]);

  await test.step('before play there is a venue and no toss, and a session to bet on', async () => {
    await open('Preview');
    await expect(region('Match details')).toContainText('The Green');
    await expect(main).not.toContainText('Toss');
    await open('Markets');
    await region('Fancy')
      .getByRole('button', { name: /^Yes, 1 over runs/ })
      .tap();
    await slip.getByRole('button', { name: '100', exact: true }).tap();
    await slip.getByRole('button', { name: 'Bet Yes' }).tap();
    await slip.getByRole('button', { name: 'Done' }).tap();
  });

  await test.step('in play, the first fancy market is on the first screen', async () => {
    await server.clock.advance(60_000 + 2 * BALL_MS);
    await expect(main).toContainText('10/0');
    await page.evaluate(() => scrollTo(0, 0));
    const price = (await region('Fancy').getByRole('button', { name: /^Yes,/ }).first().boundingBox())!;
    const bar = (await page.locator('nav').last().boundingBox())!;
    expect(price.y + price.height / 2).toBeLessThan(bar.y);
  });

  await test.step('the commentary gains a ball only once it is bowled', async () => {
    await open('Commentary');
    await expect(region('Gulls')).toContainText('C Seamer to Gulls 1, SIX.');
    await server.clock.advance(BALL_MS - 1);
    await expect(page.locator('[data-running=true]')).toBeVisible();
    await expect(main).not.toContainText('D Slip');
    await server.clock.advance(1);
    await expect(region('Gulls')).toContainText('Gulls 1 is out for 10 off 3 balls: c D Slip b C Seamer.');
    await expectFit();
  });

  await test.step('the scorecard is kept in the address', async () => {
    await open('Scorecard');
    expect(trouble).toEqual([]);
    await page.reload();
    await expect(page.getByRole('row', { name: /^Gulls 1/ })).toHaveText(/c D Slip b C Seamer10311333\.3/);
    await expect(region('Match details')).toContainText('Foxes, who chose to field');
    await expect(region('Chance of winning')).toContainText(/Gulls \d+%/);
    await expectFit();
    await open('My bets');
    await expect(main).toContainText('1 over runs');
  });

  await test.step('at the end the result takes the place of the markets', async () => {
    await open('Markets');
    await server.clock.jump(60 * BALL_MS);
    await expect(page.getByRole('tab', { name: 'Result', selected: true })).toBeVisible();
    await expect(main).toContainText('Gulls won by 12 runs');
    await expect(region('Match markets')).toContainText(/Match Odds\s+Gulls/);
  });

  await test.step('the next day, a search leads to the balls that decided the bet', async () => {
    await server.clock.jump(DAY_MS);
    await page.goto(`${server.url()}/results`);
    await main.getByRole('searchbox').fill('wolves');
    await expect(main).toContainText('No result fits these filters');
    await main.getByRole('searchbox').fill(' FOXÉS');
    await main.getByRole('link', { name: /Gulls won by 12 runs/ }).tap();
    await main.getByRole('link', { name: /^1 over runs, 1st innings/ }).tap();
    const chosen = region('This market’s result');
    await expect(chosen.getByText('16 runs', { exact: true })).toBeInViewport();
    await expect(chosen.getByRole('row').last()).toHaveText('146W20416');
    await expectFit();
  });
});
