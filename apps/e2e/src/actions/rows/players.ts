import { registeredPlayer } from '@pavilion/testing-server';
import { openConsole } from '../../backoffice/open-console';
import { timesLogged } from '../../backoffice/requests';
import { expect } from '../../support/fixtures';
import { buttonOn, expectTexts } from '../member-page';
import type { Action } from '../row';

export const actions: Action[] = [
  {
    name: 'staff grant a bonus',
    route: '/admin/players/:id/bonuses',
    async arrange({ page, server }) {
      const player = await registeredPlayer(server, { brandId: 'aurora' });
      await openConsole(page, server, `/players/${player.id}?tab=bonuses`);
      await buttonOn(page, 'Grant a bonus').click();
      await page.getByLabel('Amount').fill('50');
      await page.getByLabel('Reason').fill('Goodwill');
      return {
        button: buttonOn(page, 'Grant the bonus'),
        timesDone: async () => (await player.ok('get', '/profile')).wallet.coins / 50,
        async expectDone() {
          await expect(page.getByRole('dialog')).toBeHidden();
          await expectTexts(page, '0.00 of 250.00');
        },
        change: () => player.ok('post', '/time-out', { days: 1 }),
        expectChangeTold: () => expectTexts(page, 'No bonus was granted: the player is on a break'),
      };
    },
  },
  {
    name: 'staff erase a player',
    route: '/admin/players/:id/erase',
    cannotChange: 'Nothing that the player or a colleague does stands in its way.',
    async arrange({ page, server }) {
      const { id } = await registeredPlayer(server, {
        brandId: 'aurora',
        form: { name: 'Erin Gone', email: '' },
      });
      await openConsole(page, server, `/players/${id}`);
      await buttonOn(page, 'Erase').click();
      await page.getByLabel('Reason').fill('Asked by letter');
      return {
        button: page.getByRole('alertdialog').getByRole('button', { name: 'Erase' }),
        timesDone: () => timesLogged(server, `/admin/players/${id}/erase`),
        expectDone: () => expectTexts(page, /^Erased on/, `Erased #${id}`),
      };
    },
  },
];
