import { registeredPlayer, type TestServer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { openConsole } from './backoffice/open-console';
import { preset, stored } from './shell/pages';
import { axeFindings } from './support/axe';
import { expect, test } from './support/fixtures';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function signIn(page: Page, server: TestServer) {
  const player = await registeredPlayer(server, { brandId: 'aurora' });
  await preset(page, {
    auth: stored({ isAuth: true, token: player.token, user: { id: player.id, username: player.username } }),
  });
  return player;
}

test('a player claims an offer, sees a part released live, converts points and cancels the rest', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  const player = await signIn(page, server);
  const roll = (stake: number, target: number) =>
    player.ok('post', '/casino/play', { gameId: 'dice', stake, choice: { side: 'under', target } });
  await page.goto(`${server.url()}/promotion`);
  await page.getByRole('link', { name: 'Review and claim 20.00' }).click();
  await button(page, 'Claim bonus').click();
  await expect(page.getByRole('heading', { name: 'Your active bonus' })).toBeVisible();
  await page.getByRole('link', { name: 'Your bonuses' }).click();

  await roll(25, 4950);
  // Below the minimum odds, so it earns points and no rollover.
  await roll(500, 9000);
  await server.clock.advance(5000);
  await expect(page.getByText('Bonus part released')).toBeVisible();
  await expect(page.getByText('5.00 of 20.00 staked')).toBeVisible();
  await button(page, 'Convert to 1.05 cash').click();
  await expect(page.getByText('worth 0.00')).toBeVisible();

  await button(page, 'Cancel bonus').click();
  const question = page.getByRole('alertdialog').or(page.getByRole('dialog'));
  await expect(question).toContainText('You will lose the 10.00 that is still locked');
  await question.getByRole('button', { name: 'Cancel bonus' }).click();
  await expect(page.getByRole('row', { name: /Starter bonus/ })).toContainText('Cancelled');
  expect(await server.audit()).toEqual([]);
});

test('staff add a code offer, which a player finds and claims', async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  await openConsole(page, server, '/offers');
  await button(page, 'New offer').click();
  await page.getByLabel('Name', { exact: true }).fill('Finals <b>day</b>');
  await page.getByLabel('Code', { exact: true }).fill('finals-30');
  await page.getByLabel('Amount', { exact: true }).fill('1.000');
  await button(page, 'Save offer').click();
  await expect(page.getByText('That could be read two ways.')).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);
  await page.getByLabel('Amount', { exact: true }).fill('1,000');
  await button(page, 'Save offer').click();
  await expect(page.getByRole('row', { name: /FINALS30/ })).toContainText('1,000, sports, 5× in 5 parts');

  const player = await signIn(page, server);
  await page.goto(`${server.url()}/bonus`);
  await page.getByLabel('Bonus code').fill(' Finals 30 ');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Finals <b>day</b>' })).toBeVisible();
  await button(page, 'Claim bonus').click();
  await expect(page.getByRole('progressbar')).toHaveCount(5);
  expect(await axeFindings(page)).toEqual([]);

  await openConsole(page, server, `/players/${player.id}?tab=bonuses`);
  await expect(page.getByRole('row', { name: /FINALS30/ })).toContainText('0.00 of 5,000.00');
});
