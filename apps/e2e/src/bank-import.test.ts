import { picture, registeredPlayer } from '@pavilion/testing-server';
import type { Page } from '@playwright/test';
import { openConsole } from './backoffice/open-console';
import { axeFindings } from './support/axe';
import { expect, test } from './support/fixtures';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function preview(page: Page, ...rows: string[]) {
  const buffer = Buffer.from(['Wyciąg z rachunku', 'Dzień;Tytuł;Kwota;Rodzaj;Pozostało', ...rows].join('\n'));
  await page.getByLabel('Statement').setInputFiles({ name: 'wyciag.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Preview matches').click();
}

test('finance maps an unknown layout once, and it is recognised the second time', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  const player = await registeredPlayer(server, { brandId: 'aurora', funds: 0 });
  const image = await picture();
  for (const [utr, amount] of Object.entries({ 400000000001: 500, 400000000002: 1250.5, 400000000003: 300 }))
    await player.postForm('/deposit/create', { gateway: 'm_paytm', amount, utr, image });
  const matches = page.getByRole('table', { name: 'Matches' });

  await openConsole(page, server, '/bank-import');
  await preview(
    page,
    '01.06.2030;UPI/400000000001;500,00;Uznanie;1 500,00',
    '01.06.2030;Sklep;20,00;Obciążenie;900,00',
  );
  await expect(page.getByText('This layout is new')).toBeVisible();
  await page.getByLabel('Kwota').selectOption({ label: 'Amount' });
  await page.getByLabel('Rodzaj').selectOption('Says in or out');
  await button(page, 'Read it this way').click();
  await expect(page.getByRole('table', { name: 'Questions' })).toContainText('Nothing in the file says');
  await page.getByLabel('“Uznanie” means').selectOption('Money in');
  await page.getByLabel('“Obciążenie” means').selectOption('Money out');
  await button(page, 'Read it this way').click();
  await expect(matches).toContainText('UPI/400000000001');
  await button(page, 'Save layout').click();
  await expect(page.getByLabel('Name of the layout')).toHaveAccessibleDescription('Give the layout a name.');
  expect(await axeFindings(page)).toEqual([]);
  await page.getByLabel('Name of the layout').fill('Polish bank');
  await button(page, 'Save layout').dblclick();
  await expect(page.getByRole('table', { name: 'Saved layouts' }).getByText('Polish bank')).toHaveCount(1);

  await page.reload();
  await preview(
    page,
    '02.06.2030;UPI/400000000002;1 250,50;Uznanie;2 150,50',
    '02.06.2030;UPI/400000000003;300,00;Obciążenie;1 850,50',
  );
  await expect(page.getByText('Recognised as “Polish bank”.')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Passed over' })).toContainText('UPI/400000000003');
  await button(page, 'Approve 1 deposit').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Approve' }).click();
  await expect(matches).toContainText('Approved');
  expect((await player.ok('get', '/profile')).wallet.cash).toBe(1250.5);
});

test('matches are credited once through a double press, a lost reply and a cancellation', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  const player = await registeredPlayer(server, { brandId: 'aurora', funds: 0 });
  const [image, ids, rows] = [await picture(), [] as number[], ['Date,Narration,Debit,Credit']];
  for (const [utr, amount] of Object.entries({ 400000000001: 500, 400000000002: 200, 400000000003: 300 })) {
    ids.push((await player.postForm('/deposit/create', { gateway: 'm_paytm', amount, utr, image })).data.id);
    rows.push(`01/06/2030,UPI/${utr},,${amount}`);
  }
  await openConsole(page, server, '/bank-import');
  const buffer = Buffer.from(rows.join('\n'));
  await page.getByLabel('Statement').setInputFiles({ name: 'june.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Preview matches').click();
  await button(page, 'Approve 3 deposits').click();

  await player.ok('post', '/deposit/cancel', { id: ids[1] });
  await page.route('**/approve', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const dialog = page.getByRole('alertdialog');
  await dialog.getByRole('button', { name: 'Approve' }).dblclick();

  const matches = page.getByRole('table', { name: 'Matches' });
  await expect(matches.getByRole('row')).toContainText(['Decision', /Approved/, /cancelled/, /Approved/]);
  expect((await player.ok('get', '/profile')).wallet.cash).toBe(800);
});
