import { bet, registeredPlayer, sendKyc, settle } from '@pavilion/testing-server';
import { withdraw } from '@pavilion/testing-server/cashier';
import { payIn } from '@pavilion/testing-server/referrals';
import { axeFindings } from '../support/axe';
import { expect, test } from '../support/fixtures';
import { openConsole } from './open-console';

test('compliance follows 4,000 passed at 1.01 from the documents to the bets, and frees the payout', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  const admin = await server.staff();
  const { password } = await admin.ok('post', '/admin/staff', {
    username: 'carla',
    roles: ['compliance'],
    brandIds: null,
  });
  const { token } = await server.visitor().ok('post', '/admin/login', { username: 'carla', password });
  const button = (name: string | RegExp) => page.getByRole('button', { name });
  const [panel, evidence] = [page.getByRole('dialog'), page.getByRole('list', { name: 'Evidence' })];

  const member = (username: string, email: string) =>
    registeredPlayer(server, { brandId: 'aurora', form: { username, email } });
  const [giver, taker] = [
    await member('asha', 'asha.rao@gmail.com'),
    await member('ravi', 'AshaRao+2@gmail.com'),
  ];
  await sendKyc(giver, { documentNumber: 'P 4455667' });
  const check = (await sendKyc(taker, { documentNumber: 'p4455667' })).data.request;

  await test.step('an identity check warns of the document', async () => {
    await openConsole(page, server, `/kyc?id=${check.id}`, token);
    for (const field of ['Document number', 'Front side'])
      await expect(page.getByText(`${field}:`).getByRole('link', { name: 'asha' })).toBeVisible();
    await button('Approve').click();
    await expect(page.getByText('Approved by you')).toBeVisible();
  });

  const market = (await server.createMatch(['Harbour', 'Summit'])).markets[0]!;
  await bet(taker, market, 0, 'lay', 1.01, 4000);
  const { betId } = await bet(giver, market, 0, 'back', 1.01, 4000);
  await settle(admin, market, 1);
  const payout = `/admin/withdrawals/${(await withdraw(taker, 3000)).data.id}/approve`;
  expect((await admin.post(payout)).code).toBe('WITHDRAWAL_HELD');

  await test.step('the alert leads to the bet, its counterparty and the market', async () => {
    await page.getByRole('link', { name: /^Alerts/ }).click();
    await button(/^Money passed/).click();
    await expect(evidence).toContainText('asha backed Harbour for 4,000.00 at 1.01 against ravi');
    expect(await axeFindings(page)).toEqual([]);
    await button(`Bet #${betId} (asha)`).click();
    await expect(panel.getByRole('table').getByRole('link', { name: 'ravi' })).toBeVisible();
    await panel.getByRole('link', { name: 'All bets in this market' }).click();
    await expect(page.getByRole('row', { name: /ravi.*Lay 1\.01/ })).toBeVisible();
    await openConsole(page, server, `/players/${giver.id}?tab=bets&view=settled`, token);
    await button(`Counterparty of bet #${betId}`).click();
    await expect(panel.getByRole('table').getByRole('link', { name: 'ravi' })).toBeVisible();
  });

  await test.step('a review is refused once if new evidence has come, and the last one frees the payout', async () => {
    async function close(outcome: string, note: string) {
      await page.getByRole('combobox', { name: 'Verdict' }).selectOption(outcome);
      await page.getByLabel('What you found and did').fill(note);
      await button('Close alert').click();
    }
    await openConsole(page, server, `/players/${taker.id}?tab=alerts`, token);
    await page.getByRole('link', { name: 'Money passed' }).click();
    await expect(evidence).toBeVisible();
    const second = (await server.createMatch()).markets[0]!;
    await bet(taker, second, 0, 'lay', 1.01, 1000);
    await bet(giver, second, 0, 'back', 1.01, 1000);
    await server.clock.advance(2000);
    await close('confirmed', 'One person');
    await expect(page.getByText('New evidence has come')).toBeVisible();
    await expect(evidence).toContainText('on 2 markets');
    await close('confirmed', 'One person');
    await expect(page.getByText('Confirmed by you')).toBeVisible();
    expect((await admin.post(payout)).code).toBe('WITHDRAWAL_HELD');

    await button('Open the next').click();
    await expect(evidence).toContainText(/gave the same document number as.*gave the same mailbox as/);
    await close('cleared', 'Closed the second account');
    await expect(page.getByText('Cleared by you')).toBeVisible();
    expect((await admin.post(payout)).status).toBe(200);
  });

  await test.step('a lower threshold raises an alert on the next deposit', async () => {
    await button('Thresholds').click();
    await panel.getByLabel('Brand').selectOption('aurora');
    await panel.getByLabel(/^Large deposits/).fill('1 500,50');
    await button('Save thresholds').click();
    await expect(panel).toBeHidden();
    await payIn(server, giver, 2000);
    await server.clock.advance(2000);
    await openConsole(page, server, '/alerts', token);
    await expect(evidence).toHaveText(/asha deposited 2,000\.00, which is above the threshold of 1,500\.50/);
    await evidence.getByRole('link', { name: /^Deposit #/ }).click();
    await expect(page.getByRole('row', { name: /2,000\.00/ }).first()).toBeVisible();
  });
});
