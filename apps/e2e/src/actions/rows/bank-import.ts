import { cashOf } from '@pavilion/testing-server/referrals';
import { openConsole } from '../../backoffice/open-console';
import { waiting } from '../../backoffice/requests';
import { expect } from '../../support/fixtures';
import type { Action } from '../row';

export const actions: Action[] = [
  {
    name: 'staff approve the matches of a bank statement',
    route: '/admin/deposits/:id/approve',
    async arrange({ page, server }) {
      const { id, player } = await waiting.deposits(server);
      const { utr, gatewayAmount } = await (await server.staff()).ok('get', `/admin/deposits/${id}`);
      const buffer = Buffer.from(`Narration,Credit\nUPI/${utr},${gatewayAmount}`);
      async function preview() {
        await page.getByLabel('Statement').setInputFiles({ name: 'june.csv', mimeType: 'text/csv', buffer });
        await page.getByRole('button', { name: 'Preview matches' }).click();
      }
      await openConsole(page, server, '/bank-import');
      await preview();
      await page.getByRole('button', { name: 'Approve 1 deposit' }).click();
      const matches = page.getByRole('table', { name: 'Matches' });
      return {
        button: page.getByRole('alertdialog').getByRole('button', { name: 'Approve' }),
        timesDone: async () => ((await cashOf(player)) - 1000) / 500,
        expectDone: () => expect(matches).toContainText('Approved'),
        // The server keeps nothing of a file, so it is read again.
        async expectAfterReload() {
          await preview();
          await expect(page.getByText('No line matches a pending deposit')).toBeVisible();
        },
        change: () => player.ok('post', '/deposit/cancel', { id }),
        expectChangeTold: () => expect(matches).toContainText('cancelled'),
      };
    },
  },
];
