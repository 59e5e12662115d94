import { type Client, registeredPlayer, type TestServer } from '@pavilion/testing-server';
import { cashOf } from '@pavilion/testing-server/referrals';
import { openConsole } from '../../backoffice/open-console';
import { colleagueOn, timesLogged, waiting } from '../../backoffice/requests';
import { expect } from '../../support/fixtures';
import type { Action, Stage } from '../row';

/** For 500, of a player who has 500 left. */
async function aPayout(server: TestServer) {
  const [request, staff] = [await waiting.withdrawals(server), await server.staff()];
  const path = (action: string) => `/admin/withdrawals/${request.id}/${action}`;
  await staff.ok('post', path('approve'));
  return { ...request, staff, path };
}

const byColleague = (server: TestServer, path: string, body?: object) => async () =>
  (await colleagueOn(server)).ok('post', path, body);
const says = ({ page }: Stage, text: string | RegExp) => expect(page.getByText(text).first()).toBeVisible();
const button = ({ page }: Stage, name: string | RegExp) => page.getByRole('button', { name });

async function confirming(stage: Stage, name: string) {
  await button(stage, name).click();
  await stage.page.getByLabel('Reason').fill('Not this time');
  return stage.page.getByRole('alertdialog').getByRole('button', { name });
}

/** An adjustment of 20,000 that a colleague has asked for. */
const deciding = (verdict: 'approve' | 'decline', done: string, cash: number): Action => ({
  name: `staff ${verdict} what needs a second person`,
  route: `/admin/approvals/:id/${verdict}`,
  async arrange(stage) {
    const { page, server } = stage;
    const player = await registeredPlayer(server, { brandId: 'aurora', funds: 1000 });
    const nina: Client = await colleagueOn(server);
    const body = { amount: 20_000, reason: 'Prize' };
    const { approvalId } = await nina.ok('post', `/admin/players/${player.id}/adjustments`, body);
    await openConsole(page, server, `/approvals?id=${approvalId}`);
    return {
      button: verdict === 'approve' ? button(stage, /^Approve$/) : await confirming(stage, 'Decline'),
      timesDone: () => timesLogged(server, `/admin/approvals/${approvalId}/${verdict}`),
      async expectDone() {
        await says(stage, `${done} by you`);
        expect(await cashOf(player)).toBe(cash);
      },
      change: byColleague(server, `/admin/approvals/${approvalId}/decline`, { reason: 'A mistake' }),
      expectChangeTold: () => says(stage, 'Declined by nina'),
    };
  },
});

export const actions: Action[] = [
  {
    name: 'staff claim a payout',
    route: '/admin/withdrawals/:id/claim',
    async arrange(stage) {
      const { page, server } = stage;
      const { id, path } = await aPayout(server);
      await openConsole(page, server, `/payouts?id=${id}`);
      return {
        button: button(stage, 'Claim to pay'),
        timesDone: () => timesLogged(server, path('claim')),
        expectDone: () => expect(page.getByRole('heading', { name: /^Pay by/ })).toBeVisible(),
        change: byColleague(server, path('claim')),
        expectChangeTold: () => says(stage, 'nina is paying this'),
      };
    },
  },
  {
    name: 'staff record a payment',
    route: '/admin/withdrawals/:id/paid',
    async arrange(stage) {
      const { page, server } = stage;
      const { id, staff, path } = await aPayout(server);
      await staff.ok('post', path('claim'));
      await openConsole(page, server, `/payouts?id=${id}`);
      await page.getByLabel('Payment reference').fill('TX-1');
      return {
        button: button(stage, 'Record payment'),
        timesDone: () => timesLogged(server, path('paid')),
        expectDone: () => says(stage, 'Paid by you'),
        async change() {
          await staff.ok('post', path('release'));
          await byColleague(server, path('paid'), { reference: 'TX-2' })();
        },
        expectChangeTold: () => says(stage, 'Paid by nina'),
      };
    },
  },
  {
    name: 'staff return a failed payment',
    route: '/admin/withdrawals/:id/failed',
    async arrange(stage) {
      const { page, server } = stage;
      const { id, player, path } = await aPayout(server);
      await openConsole(page, server, `/payouts?id=${id}`);
      return {
        button: await confirming(stage, 'Payment failed'),
        timesDone: async () => ((await cashOf(player)) - 500) / 500,
        expectDone: () => says(stage, 'Returned by you'),
        change: byColleague(server, path('paid'), { reference: 'TX-2' }),
        expectChangeTold: () => says(stage, 'Paid by nina'),
      };
    },
  },
  {
    name: 'staff make a payout file',
    route: '/admin/payout-files',
    async arrange(stage) {
      const { page, server } = stage;
      const { id, staff, path } = await aPayout(server);
      await openConsole(page, server, '/payouts/files');
      await button(stage, 'Make a file').click();
      const fileId = async () => (await staff.ok('get', `/admin/withdrawals/${id}`)).payout.fileId;
      const filesMade = async () => (await staff.ok('get', '/admin/payout-files?limit=1')).items[0]?.id ?? 0;
      const before = await filesMade();
      return {
        button: button(stage, /^Claim \d+ payout/),
        timesDone: async () => (await filesMade()) - before,
        async expectDone() {
          await expect.poll(fileId).toBeTruthy();
          await says(stage, `Payout file #${await fileId()}`);
        },
        change: byColleague(server, path('claim')),
        expectChangeTold: () => says(stage, /is being paid by nina/),
      };
    },
  },
  {
    name: "staff record a payout file's payments",
    route: '/admin/payout-files/:id/paid',
    async arrange(stage) {
      const { page, server } = stage;
      const { id, staff } = await aPayout(server);
      const file = await staff.ok('post', '/admin/payout-files', { ids: [id], format: 'csv' });
      await openConsole(page, server, `/payouts/files?id=${file.id}`);
      await page.getByLabel('Payment reference').fill('BATCH-1');
      return {
        button: button(stage, 'Record 1 payout as paid'),
        timesDone: () => timesLogged(server, `/admin/payout-files/${file.id}/paid`),
        expectDone: () => expect(page.getByRole('table')).toContainText('Sent'),
        change: () => staff.ok('post', `/admin/payout-files/${file.id}/cancel`, { reason: 'Rejected' }),
        expectChangeTold: () => says(stage, 'Cancelled by you'),
      };
    },
  },
  deciding('approve', 'Approved', 21_000),
  deciding('decline', 'Declined', 1000),
];
