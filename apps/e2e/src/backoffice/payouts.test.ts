import { readFileSync } from 'node:fs';
import { signInStaff, verifiedPlayer } from '@pavilion/testing-server';
import { addSepa, cashOfPlayer, PAYOUT } from '@pavilion/testing-server/cashier';
import { logIn } from '../accounts/steps';
import { axeFindings } from '../support/axe';
import { expect, test } from '../support/fixtures';
import { openConsole } from './open-console';

test('two finance clerks review, pay, file and return withdrawals, and second each other', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  const admin = await server.staff();
  async function hire(username: string) {
    const account = { username, roles: ['finance'], brandIds: ['aurora'] };
    return signInStaff(server, username, (await admin.ok('post', '/admin/staff', account)).password);
  }
  const [ines, omar] = [await hire('ines'), await hire('omar')];
  const player = await verifiedPlayer(server, { brandId: 'aurora', funds: 3000 });
  await player.ok('post', '/bank', { type: await addSepa(admin, 'aurora'), fields: PAYOUT });
  const ask = async (amount: number) => (await player.ok('post', '/withdrawRequest/create', { amount })).id;
  const [byHand, refused, large] = [await ask(100), await ask(200), await ask(900)];
  await admin.ok('post', `/admin/withdrawals/${refused}/approve`);

  const press = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
  const confirm = (name: string) => page.getByRole('alertdialog').getByRole('button', { name }).click();
  const sees = (text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible();
  const menu = page.getByRole('navigation', { name: 'Areas' });

  await test.step('the review warns of another name, and a claim shows to a colleague', async () => {
    await openConsole(page, server, `/withdrawals?id=${byHand}`, ines);
    await sees('The names differ');
    await sees('Asha Rao');
    await press('Approve');
    await expect(menu.getByRole('link', { name: /^Payouts/ })).toContainText('2');
    await press('Claim to pay');
    await sees(/^Pay by SEPA/);
    expect(await axeFindings(page)).toEqual([]);

    await openConsole(page, server, `/payouts?id=${byHand}`, omar);
    await sees('ines is paying this');
    await expect(page.getByRole('button', { name: /Claim to pay|Record payment|Take over/ })).toHaveCount(0);
  });

  await test.step('an abandoned claim is taken over, and the payment recorded', async () => {
    await server.clock.jump(30 * 60_000);
    await page.reload();
    await press('Take over');
    await page.getByLabel('What you checked').fill('Not on the statement');
    await confirm('Take over');
    await sees('It was taken over from ines');
    await page.getByLabel('Payment reference').fill(' SEPA-0001 ');
    await press('Record payment');
    await sees('Paid by you');
  });

  await test.step('above a lowered threshold, a payout and an adjustment wait for the other clerk', async () => {
    await menu.getByRole('link', { name: 'Approvals' }).click();
    await press('Thresholds');
    await page.getByLabel(/^Threshold of/).fill('500');
    await press(/^Save for/);
    await sees('Threshold saved');
    await openConsole(page, server, `/withdrawals?id=${large}`, omar);
    await press('Approve');
    await sees('It waits for a second person');
    await openConsole(page, server, `/players/${player.id}`, omar);
    await press('Adjust cash');
    await page.getByLabel('Amount').fill('600');
    await page.getByLabel('Reason').fill('Prize');
    await press('Add 600.00');
    await sees('Sent to a second person');
    expect(await cashOfPlayer(player)).toBe(1800);

    await openConsole(page, server, '/approvals', ines);
    await sees('The names differ');
    expect(await axeFindings(page)).toEqual([]);
    await press('Approve');
    await press('Open the next');
    await sees('Prize');
    await press('Approve');
    await expect.poll(() => cashOfPlayer(player)).toBe(2400);
  });

  await test.step('a file pays the rest, but for one that the bank refuses', async () => {
    await menu.getByRole('link', { name: /^Payouts/ }).click();
    await press('Make a file');
    await sees('This is play money. The file');
    await press(/^Claim 2 payouts, 550.00/);
    const [download] = await Promise.all([page.waitForEvent('download'), press('Download the file')]);
    expect(readFileSync(await download.path(), 'utf8')).toMatch(/<CtrlSum>550.00<.*XX00PLAYONLY/s);
    expect(await axeFindings(page)).toEqual([]);

    await page.getByRole('link', { name: `Withdrawal #${refused}` }).click();
    await press('Payment failed');
    await page.getByLabel('Reason').fill('The account is closed');
    await confirm('Payment failed');
    await page.getByRole('link', { name: /payout file #/ }).click();
    await page.getByRole('button', { name: 'Download the 1 left' }).waitFor();
    await page.getByLabel('Payment reference').fill('BATCH-7');
    await press('Record 1 payout as paid');
    await sees('Payments recorded');
    await expect(menu.getByRole('link', { name: /^Payouts/ })).toHaveText('Payouts');
  });

  await test.step('the player sees what was sent, and what came back', async () => {
    await page.goto(`${server.url()}/sign-in`);
    await logIn(page, player);
    await page.waitForURL('**/home');
    await page.goto(`${server.url()}/withdrawlist`);
    await expect(page.getByRole('list', { name: 'Withdraw history' }).getByRole('listitem')).toHaveText([
      /900\.00Sent.*BATCH-7/,
      /200\.00Payment failed.*The account is closed/,
      /100\.00Sent.*SEPA-0001/,
    ]);
    expect([await cashOfPlayer(player), await server.audit()]).toEqual([2600, []]);
  });
});
