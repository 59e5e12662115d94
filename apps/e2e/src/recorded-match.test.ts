import { join } from 'node:path';
import { DATA, startBuiltServer } from '@pavilion/testing-server';
import { exchangePage, money, watchForTrouble, winningsOn100 } from './exchange/exchange-page';
import { expect, signInAsDemo, test } from './support/fixtures';

const SPEED = process.env.PAVILION_FULL ? 60 : 500;
const MATCH_MS = (3 * 3_600_000) / SPEED + 30_000;

test('a visitor backs India in a real final, and is paid without a reload', async ({ page }) => {
  test.skip(!DATA, 'PAVILION_DATA is not set, so there is no Cricsheet recording to replay.');
  test.setTimeout(MATCH_MS + 90_000);
  const feed = join(DATA!, 'cricsheet/t20-1415755.json');
  const server = await startBuiltServer(['--feed', feed, '--speed', String(SPEED), '--start-in', '15']);

  try {
    await signInAsDemo(page, server.url());
    const trouble = watchForTrouble(page);
    const { back100, matchedOdds, seePricesMove, market, balance, exposure } = exchangePage(page);
    const main = page.getByRole('main');
    await main.getByRole('link', { name: 'India v South Africa' }).click();

    await back100('India');
    const { gross, commission, net } = winningsOn100(await matchedOdds());
    await expect(balance).toHaveText('9,900.00');
    await expect(exposure).toHaveText('100.00');
    await expect(market).toContainText(`+${money(gross)}`);
    await expect(main).toContainText('Replay');
    await expect(main).toContainText('Cricsheet');

    await seePricesMove('India');

    await expect(page.getByText(`You won ${money(net)}`)).toBeVisible({ timeout: MATCH_MS });
    await expect(balance).toHaveText(money(1_000_000 + net));
    await expect(exposure).toHaveText('0.00');
    await expect(main).toContainText('India won by 7 runs');
    await expect(main).toContainText(`Commission${money(commission)}Net+${money(net)}`);
    expect(commission).toBeGreaterThan(0);
    expect(trouble).toEqual([]);
  } finally {
    await server.stop();
  }
});

test('a player bets on a real Betfair recording, follows it in play, and is paid', async ({
  page,
  ownServer,
}) => {
  test.skip(!DATA, 'PAVILION_DATA is not set, so there is no Betfair recording to replay.');
  const server = await ownServer({
    feeds: { files: [join(DATA!, 'betfair/cricket-match-odds-1.200806927.ndjson')] },
  });
  // The recording carries no names. This is the Netherlands, who won.
  const winner = 'Selection 228749';
  await signInAsDemo(page, server.url());
  const trouble = watchForTrouble(page);
  const { back100, matchedOdds, seePricesMove, balance, exposure } = exchangePage(page);
  const main = page.getByRole('main');
  await main.getByRole('link', { name: `${winner} v` }).click();

  await back100(winner);
  expect(await matchedOdds()).toBe(1.23);
  await expect(exposure).toHaveText('100.00');
  await expect(main).toContainText('Replay');
  await expect(main).toContainText('Betfair');

  await seePricesMove(winner, () => server.clock.jump(5 * 60_000));
  await server.clock.jump(4 * 3_600_000);

  const { net } = winningsOn100(1.23);
  await expect(page.getByText(`You won ${money(net)}`)).toBeVisible();
  await expect(balance).toHaveText(money(1_000_000 + net));
  await expect(exposure).toHaveText('0.00');
  expect([trouble, await server.audit()]).toEqual([[], []]);
});
