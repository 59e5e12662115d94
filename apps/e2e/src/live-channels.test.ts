import { bet } from '@pavilion/testing-server';
import { fedMatch } from '@pavilion/testing-server/sportsbook';
import type { Page } from '@playwright/test';
import { exchangePage } from './exchange/exchange-page';
import { expect, signInAsDemo, test } from './support/fixtures';

/** Longer than any poll would wait, and shorter than the socket's heartbeat. */
const QUIET_MS = 10_000;

/** The calls to the API from now on, with the page's timers run ahead so that any poll falls due. */
async function countRequests(page: Page) {
  await page.waitForLoadState('networkidle');
  const paths: string[] = [];
  page.on('request', (request) => request.url().includes('/api/') && paths.push(request.url()));
  await page.clock.runFor(QUIET_MS);
  return paths;
}

test.beforeEach(({ page }) => page.clock.install());

test('an open sportsbook and its slip follow prices with no polling, and through a lost connection', async ({
  page,
  context,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  const match = await fedMatch(server, [0.5, 0.5]);
  const home = (odds: string) => page.getByRole('button', { name: new RegExp(`^Home ${odds},`, 'i') });
  await signInAsDemo(page, server.url());
  await page.goto(`${server.url()}/sportsbook2`);
  await home('1.88').click();
  await page.getByLabel('Stake', { exact: true }).fill('10');
  const requests = await countRequests(page);

  await match.price([0.6, 0.4]);
  await expect(home('1.57')).toBeVisible();
  await expect(page.getByText('was 1.88')).toBeVisible();
  expect(requests).toEqual([]);

  await context.setOffline(true);
  await expect(home('suspended')).toBeVisible();
  await match.price([0.4, 0.6], { inPlay: true });
  await context.setOffline(false);
  await expect(home('2.35')).toBeVisible();

  await page.getByRole('button', { name: 'Place bet' }).click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await server.clock.advance(5000);
  await expect(page.getByText('Your bet is placed.')).toBeVisible();
});

test('an open ladder follows prices beyond the best three with no polling', async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  const { gameId, markets } = await server.createMatch();
  const rival = await server.demoPlayer();
  for (const odds of [4, 3.95, 3.9, 3.85]) await bet(rival, markets[0]!, 0, 'lay', odds, 25);
  const { market } = exchangePage(page);
  const rung = (name: string) => market.getByRole('gridcell', { name });
  await signInAsDemo(page, server.url());
  await page.goto(`${server.url()}/exchange/${gameId}`);
  await market.getByRole('button', { name: 'Ladder' }).click();
  await expect(rung('Back at 3.85, 25.00 available')).toBeAttached();
  const requests = await countRequests(page);

  await bet(rival, markets[0]!, 0, 'lay', 3.8, 40);
  await expect(rung('Back at 3.80, 40.00 available')).toBeAttached();
  expect(requests).toEqual([]);
});
