import { registeredPlayer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { openConsole } from './backoffice/open-console';
import { expect, test } from './support/fixtures';

const TRIES = 4;

/** The server carries out the first request, but its reply is lost and each repeat is turned away. */
async function loseReply(page: Page, address: string): Promise<void> {
  let tries = 0;
  await page.route(address, async (route) => {
    if (route.request().method() !== 'POST' || ++tries > TRIES) return route.fallback();
    if (tries > 1) {
      const json = { error: true, code: 'RATE_LIMITED', message: 'Too many tries.', params: { seconds: 1 } };
      return route.fulfill({ status: 429, json });
    }
    const url = route
      .request()
      .url()
      .replace(/\/\/[^:/]+/, '//127.0.0.1');
    await route.fetch({ url, headers: { ...route.request().headers(), origin: new URL(page.url()).origin } });
    return route.abort();
  });
}

test('an adjustment that is edited after a lost reply moves money once', async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  const player = await registeredPlayer(server, { brandId: 'aurora' });
  const cash = async () => (await player.ok('get', '/profile')).wallet.cash;
  const before = await cash();
  await openConsole(page, server, `/players/${player.id}`);
  await loseReply(page, '**/adjustments');

  await page.getByRole('button', { name: 'Adjust cash' }).click();
  await page.getByLabel('Amount').fill('50');
  await page.getByLabel('Reason').fill('Goodwill');
  await page.getByRole('button', { name: 'Add 50.00' }).dblclick();
  await expect(page.getByText('No answer came.')).toBeVisible({ timeout: 15_000 });
  await page.getByLabel('Amount').fill('60');
  await page.getByRole('button', { name: 'Add 60.00' }).click();
  await expect(page.getByText('Your earlier request did arrive')).toBeVisible();
  expect(await cash()).toBe(before + 50);
});
