import { readFileSync } from 'node:fs';
import { addDays, localDay, startOfDay } from '@pavilion/contract';
import {
  bet,
  MEMBER_PASSWORD,
  picture,
  registeredPlayer,
  settle,
  signInStaff,
} from '@pavilion/testing-server';
import { expect, test } from '../support/fixtures';
import { openConsole } from './open-console';

const ZONE = 'Asia/Kolkata';

test.use({ locale: 'fr-FR', timezoneId: 'America/New_York' });

test('finance closes last month, splits its revenue, and exports a list', async ({ page, ownServer }) => {
  const firstOfMonth = `${localDay(Date.now(), ZONE).slice(0, 8)}01`;
  const monthEnds = startOfDay(firstOfMonth, ZONE).getTime();
  const server = await ownServer({ feeds: undefined, startAt: monthEnds - 60_000 });
  const admin = await server.staff();
  const asha = await registeredPlayer(server, { brandId: 'aurora', funds: 0, form: { username: 'asha' } });
  const ravi = await registeredPlayer(server, { brandId: 'aurora', funds: 0, form: { username: 'ravi' } });
  async function deposit(amount: number, utr: string) {
    const { data } = await asha.postForm('/deposit/create', {
      gateway: 'm_paytm',
      amount,
      utr,
      image: await picture(),
    });
    await admin.ok('post', `/admin/deposits/${data.id}/approve`);
  }
  await deposit(2500, '412345678901');
  await admin.ok('post', `/admin/players/${ravi.id}/adjustments`, { amount: 200.5, reason: 'Goodwill' });
  const [market] = (await server.createMatch()).markets;
  await bet(asha, market!, 0, 'back', 2, 100);
  await bet(ravi, market!, 0, 'lay', 2, 100);
  await settle(admin, market!, 0);
  // Past midnight in India, and still the old month in UTC and where the reader sits.
  await server.clock.jump(60_000);
  await deposit(700, '412345678902');
  await server.clock.jump(Math.max(0, Date.now() - server.clock.now()));

  await server.services.staff.accounts.add('ines', MEMBER_PASSWORD, {
    roles: ['finance'],
    brandIds: ['aurora'],
  });
  await openConsole(page, server, '/', await signInStaff(server, 'ines', MEMBER_PASSWORD));
  const visit = (name: string) => page.getByRole('link', { name, exact: true }).click();
  const row = (name: string | RegExp) => page.getByRole('row', { name });
  async function exported() {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: 'Export CSV' }).click(),
    ]);
    return readFileSync(await download.path(), 'utf8');
  }

  await test.step('the dashboard', async () => {
    await page.getByLabel('Period').selectOption('Last month');
    await expect(page.getByRole('button', { name: /^Deposits/ })).toContainText('2,500.00');
    await expect(page.getByRole('button', { name: /^Registrations/ })).toContainText('2');
    await expect(page.getByRole('button', { name: /^First deposits/ })).toContainText('1');
    await expect(row(/^Net revenue/)).toContainText('-195.50');
  });

  await test.step('the statement, on screen, in a file and on paper', async () => {
    await visit('Month end');
    await expect(row(/^Opening balance/)).toContainText('0.00');
    await expect(row(/^Commission/)).toContainText('-5.00');
    await expect(row(/^Closing balance/)).toContainText('2,695.50');
    await expect(page.getByText('Reconciled')).toBeVisible();
    expect(await exported()).toContain('Closing;Players’ cash at the end;2695,5;PLAY;play;aurora;');
    await page.emulateMedia({ media: 'print' });
    await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
    await expect(page.getByRole('navigation')).toBeHidden();
    await expect(row(/^Closing balance/)).toBeVisible();
    await page.emulateMedia({ media: 'screen' });

    await page.getByLabel('Period').selectOption('This month');
    await page.reload();
    await expect(row(/^Opening balance/)).toContainText('2,695.50');
    await expect(row(/^Closing balance/)).toContainText('3,395.50');
  });

  await test.step('revenue by product, sport and player, and payments by method', async () => {
    await visit('Reports');
    await page.getByLabel('Period').selectOption('Last month');
    await expect(row(/^Exchange/)).toContainText('5.00');
    await page.getByRole('tab', { name: 'Sports' }).click();
    await expect(row(/^Cricket/)).toContainText('200.00');
    await page.getByRole('tab', { name: 'Payment methods' }).click();
    await expect(row(/^Paytm/)).toContainText('2,500.00');
    await page.getByRole('tab', { name: 'Players' }).click();
    await page.getByLabel('First those who').selectOption('Won most');
    await expect(page.getByRole('row').nth(1)).toContainText('asha');
    expect(await exported()).toContain(`${ravi.id};ravi;aurora;PLAY;play;100;100;0;0;200,5;-100,5;0;0`);
  });

  await test.step('the deposits of one day', async () => {
    await visit('Deposits');
    await page.getByLabel('Status').selectOption('approved');
    await page.getByLabel('Decided', { exact: true }).selectOption('Choose days');
    const lastDay = addDays(firstOfMonth, -1);
    await page.getByLabel('From', { exact: true }).fill(lastDay);
    await expect(page).toHaveURL(/from=/);
    await page.getByLabel('To', { exact: true }).fill(lastDay);
    await expect(page.getByRole('list', { name: 'Deposits' }).getByRole('listitem')).toHaveCount(1);
    const [header, ...lines] = (await exported())
      .trim()
      .split('\r\n')
      .map((line) => line.split(';'));
    expect(
      lines.map((cells) => Object.fromEntries(header!.map((name, at) => [name, cells[at]]))),
    ).toMatchObject([{ [`Decided (${ZONE})`]: `${lastDay} 23:59:00`, Player: 'asha', Amount: '2500' }]);
  });
});
