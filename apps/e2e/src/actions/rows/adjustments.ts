import { registeredPlayer } from '@pavilion/testing-server';
import { openConsole } from '../../backoffice/open-console';
import { expect } from '../../support/fixtures';
import type { Action } from '../row';

export const actions: Action[] = [
  {
    name: 'staff adjust cash',
    route: '/admin/players/:id/adjustments',
    cannotChange: 'It adds a stated sum, whatever the balance is.',
    async arrange({ page, server }) {
      const player = await registeredPlayer(server, { brandId: 'aurora', funds: 1000 });
      await openConsole(page, server, `/players/${player.id}`);
      await page.getByRole('button', { name: 'Adjust cash' }).click();
      await page.getByLabel('Amount').fill('50');
      await page.getByLabel('Reason').fill('Goodwill');
      return {
        button: page.getByRole('button', { name: 'Add 50.00' }),
        timesDone: async () => ((await player.ok('get', '/profile')).wallet.cash - 1000) / 50,
        async expectDone() {
          await expect(page.getByRole('dialog')).toBeHidden();
          await expect(page.getByText('1,050.00').first()).toBeVisible();
        },
        async expectAfterReload() {
          await expect(page.getByText('before this page was reloaded went through')).toBeVisible();
          await expect(page.getByText('1,050.00').first()).toBeVisible();
        },
      };
    },
  },
];
