import { bet, registeredPlayer, signInStaff } from '@pavilion/testing-server';
import { deposit } from '@pavilion/testing-server/cashier';
import { verifyAs } from '@pavilion/testing-server/referrals';
import { buttonOn, expectTexts, openAs } from '../actions/member-page';
import { exchangePage } from '../exchange/exchange-page';
import { axeFindings } from '../support/axe';
import { expect, test } from '../support/fixtures';
import { openConsole } from './open-console';

test('support, finance and compliance each do their jobs on one player', async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  const admin = await server.staff();
  const form = { name: 'Renee Castell', username: 'rcastell', email: 'renee@example.com' };
  const player = await registeredPlayer(server, { brandId: 'aurora', funds: 1000, form });
  const rival = await registeredPlayer(server, { brandId: 'aurora' });
  await verifyAs(server, player, { fullName: 'Renée Odile Castell', address: '7 Rue des Lilas, Lyon' });
  await admin.ok(
    'post',
    `/admin/deposits/${(await deposit(player, { utr: '412345678901' })).data.id}/approve`,
  );
  const { gameId, markets } = await server.createMatch();
  await bet(rival, markets[0]!, 0, 'lay', 3, 500);
  await bet(rival, markets[0]!, 0, 'back', 3.5, 500);
  await bet(player, markets[0]!, 0, 'back', 3, 100);

  async function openAsRole(role: string, path: string) {
    const account = { username: `${role}1`, roles: [role], brandIds: ['aurora'] };
    const { password } = await admin.ok('post', '/admin/staff', account);
    await openConsole(page, server, path, await signInStaff(server, account.username, password));
  }
  const sees = (...texts: (string | RegExp)[]) => expectTexts(page, ...texts);
  const tab = (name: string) => page.getByRole('tab', { name }).click();
  const dialog = page.getByRole('dialog').or(page.getByRole('alertdialog'));
  async function fillIn(opener: string, fields: Record<string, string>, submit: string) {
    await buttonOn(page, opener).click();
    for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
    await dialog.getByRole('button', { name: submit, exact: true }).click();
    await expect(dialog).toBeHidden();
  }

  await test.step('support finds her, reads her timeline, tags her, corrects an email and sets a limit', async () => {
    await openAsRole('support', '/players');
    await page.getByLabel('Search players').fill('4123 4567 8901');
    await sees("Found by a payment's reference");
    await page.getByLabel('Search players').fill('odile LILAS');
    await sees('Found in their identity check');
    await page.getByRole('link', { name: 'rcastell' }).click();
    await sees('Deposit approved', 'Back Home at 3', 'Signed in');
    await expect(page.getByText('Identity check approved').or(buttonOn(page, 'Erase'))).toHaveCount(0);
    await page.getByLabel('Show').selectOption('Payments');
    await expect(page.getByText('Signed in')).toHaveCount(0);

    await fillIn('Add tag', { Tag: ' VIP ' }, 'Save tag');
    await fillIn('Correct', { Email: 'renee@example.org', Reason: 'She rang' }, 'Save details');
    await sees('renee@example.org');
    await tab('Limits');
    await fillIn('Set a limit', { Amount: '2000', 'How they asked': 'By phone' }, 'Save limit');
    await fillIn('Set a limit', { Amount: '5000', 'How they asked': 'By phone' }, 'Save limit');
    await sees('It can be confirmed from', '2,000.00');
    await page.getByRole('link', { name: 'Players', exact: true }).click();
    await page.getByLabel('Tag').selectOption('vip');
    await expect(page.getByRole('table').getByRole('link')).toHaveText(['rcastell']);
  });

  await test.step('finance grants a bonus and holds withdrawals', async () => {
    await openAsRole('finance', `/players/${player.id}?tab=bonuses`);
    await fillIn('Grant a bonus', { Amount: '20', Reason: 'Late settlement' }, 'Grant the bonus');
    await sees('0.00 of 100.00');
    await fillIn('Hold withdrawals', { Reason: 'Source of funds' }, 'Hold withdrawals');
    await sees('Withdrawals are on hold.');
  });

  await test.step('compliance corrects her verified address, and restricts her', async () => {
    await openAsRole('compliance', `/players/${player.id}?tab=kyc`);
    await fillIn(
      'Correct details',
      { 'Home address': '17 Rue des Lilas, Lyon', Reason: 'As on the bill' },
      'Save details',
    );
    await buttonOn(page, 'Restrict').click();
    await dialog.getByLabel('Personal maximum').fill('25');
    await dialog.getByLabel('Own casino games').check();
    await dialog.getByLabel('Reason').fill('Beats the closing price');
    await buttonOn(page, 'Save restrictions').click();
    await sees('Their largest stake is 25.00. Banned: Own casino games.');
    await tab('Timeline');
    await sees('Home address was 7 Rue des Lilas', 'Beats the closing price', 'Bonus granted');
    expect(await axeFindings(page)).toEqual([]);
  });

  await test.step('her slip shows the maximum and takes a hedge, and the cashier tells her of the hold', async () => {
    const { slip, stake } = exchangePage(page);
    await openAs(page, server, player, `/exchange/${gameId}`);
    await page.getByRole('button', { name: /^Back Home at 3.00/ }).click();
    await stake.fill('30');
    await expect(slip).toContainText(/maximum.* 25.00/i);
    await stake.fill('25');
    await buttonOn(page, 'Place back bet').click();
    await expect(slip).toContainText('25.00 matched');
    await page
      .getByRole('button', { name: /^Lay Home at 3.50/ })
      .first()
      .click();
    await stake.fill('100');
    await buttonOn(page, 'Place lay bet').click();
    await expect(slip).toContainText('100.00 matched');
    await page.goto(`${server.url('aurora')}/withdraw`);
    await sees('Our staff have put withdrawals from your account on hold. Your balance is unchanged.');
  });

  await test.step('compliance erases her', async () => {
    await page.goto(`${server.url()}/backoffice/players/${player.id}`);
    await fillIn('Erase', { Reason: 'Renée asked by letter' }, 'Erase');
    await sees(/^Erased on/, 'Deposit approved');
    await expect(page.locator('#content')).not.toContainText(/castell|ren[eé]e|lilas|412345678901/i);
    await page.getByRole('link', { name: 'Erasures' }).click();
    await sees('[erased] asked by letter');
    expect(await server.audit()).toEqual([]);
  });
});
