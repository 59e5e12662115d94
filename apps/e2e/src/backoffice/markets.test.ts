import { betFancy, betRate, moneyOf } from '@pavilion/testing-server';
import { axeFindings } from '../support/axe';
import { expect, test } from '../support/fixtures';
import { openConsole } from './open-console';

test('a trader creates, quotes, limits, suspends, settles and resettles', async ({ page, server }) => {
  const panel = page.getByRole('dialog');
  const press = (name: string | RegExp) => panel.getByRole('button', { name }).click();
  const card = (name: string) => page.getByRole('region', { name });
  const player = await server.demoPlayer();
  await openConsole(page, server, '/markets');

  await page.getByRole('button', { name: 'New match' }).click();
  await panel.getByLabel('Name').fill('Harbour v Summit');
  await panel.getByLabel('Starts').fill('2030-06-29T14:30');
  await panel.getByRole('textbox', { name: 'Runners' }).fill(' Harbour \n\nSummit\n');
  await panel.getByLabel('Add a bookmaker market').check();
  await press('Create match');

  await card('Bookmaker').getByRole('button', { name: 'Quote' }).click();
  for (const [index, rate] of ['110', '115', '110', '115'].entries())
    await panel.getByRole('textbox').nth(index).fill(rate);
  await press('Publish quote');
  await expect(panel).toContainText('backing every runner makes a sure profit');
  await panel.getByRole('textbox').first().fill('80,5');
  await press('Publish quote');
  await expect(card('Bookmaker')).toContainText('80.5');

  await page.getByRole('button', { name: 'New market' }).click();
  await panel.getByLabel('Name').fill('6 over runs');
  await press('Add market');
  await card('6 over runs').getByRole('button', { name: 'Quote' }).click();
  for (const [index, line] of ['44', '45'].entries())
    await panel.getByRole('textbox', { name: 'Line' }).nth(index).fill(line);
  await press('Publish quote');

  await page.getByRole('button', { name: 'Change limits' }).click();
  await panel.getByLabel('Most that a player can risk').fill('1,000');
  await press('Save limits');
  await expect(panel).toHaveCount(0);

  const [, bookmaker, fancy] = (await player.ok('get', `/bet/matches/${page.url().split('/').at(-1)}`))
    .markets;
  await betFancy(player, fancy, 'yes', 45, 100, 600);
  expect((await betRate(player, bookmaker, 0, 'back', 80.5, 401)).code).toBe('LIABILITY_LIMIT_REACHED');
  await card('Bookmaker').getByRole('button', { name: 'Suspend' }).click();
  await expect(card('Bookmaker')).toContainText('Suspended by staff');
  await expect(card('6 over runs')).toContainText('-600.00');
  expect(await axeFindings(page)).toEqual([]);

  await page.getByRole('link', { name: 'Liability' }).click();
  const row = page.getByRole('row', { name: 'Harbour v Summit' });
  await expect(row).toContainText('Play money, guests');
  await row.getByRole('link').click();

  await card('6 over runs').getByRole('button', { name: 'Settle or void' }).click();
  await panel.getByRole('textbox', { name: 'Runs' }).fill('45');
  await press('Settle: 45 runs');
  await page.getByRole('button', { name: 'Resettle 6 over runs' }).click();
  expect((await moneyOf(player)).cash).toBe(10_600);
  await panel.getByText('Void', { exact: true }).click();
  await panel.getByLabel('Reason').fill('Rain cut the session');
  await press('Resettle: Void');
  await expect(page.getByRole('table', { name: 'Settled markets' })).toContainText('Resettled');
  expect((await moneyOf(player)).cash).toBe(10_000);

  await card('Match Odds').getByRole('button', { name: 'Settle or void' }).click();
  await panel.getByLabel('Summit').check();
  await press('Settle: Summit won');
  await expect(page.getByRole('table', { name: 'Settled markets' })).toContainText('Summit won');
});
