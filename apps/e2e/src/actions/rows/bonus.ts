import { registeredPlayer } from '@pavilion/testing-server';
import { addOffer, stake, walletOf } from '@pavilion/testing-server/bonuses';
import { expect } from '../../support/fixtures';
import { buttonOn, expectTexts, openAs } from '../member-page';
import type { Action } from '../row';

const ON_AURORA = { brandId: 'aurora', funds: 0 };

export const actions: Action[] = [
  {
    name: 'bonus: claim an offer',
    route: '/bonus/claims',
    async arrange({ page, server }) {
      const player = await registeredPlayer(server, ON_AURORA);
      const { id, code, settings } = await addOffer(server, {}, 'aurora');
      await openAs(page, server, player, `/bonus/${code}`);
      return {
        button: buttonOn(page, 'Claim bonus'),
        timesDone: async () => (await player.ok('get', '/bonus/claims')).items.length,
        expectDone: () => expectTexts(page, 'Your active bonus'),
        expectAfterReload: () => expectTexts(page, 'You have already claimed this offer.'),
        change: async () =>
          (await server.staff()).ok('post', `/admin/offers/${id}`, { ...settings, rollover: 9 }),
        expectChangeTold: () => expectTexts(page, 'This offer has just changed.', '9 × bonus'),
      };
    },
  },
  {
    name: 'bonus: cancel a claim',
    route: '/bonus/claims/cancel',
    async arrange({ page, server }) {
      const player = await registeredPlayer(server, ON_AURORA);
      const { code } = await addOffer(server, {}, 'aurora');
      await player.ok('post', '/bonus/claims', { code });
      await openAs(page, server, player, '/bonus');
      await buttonOn(page, 'Cancel bonus').click();
      const row = page.getByRole('row', { name: /Test offer/ });
      return {
        button: page.getByRole('alertdialog').getByRole('button', { name: 'Cancel bonus' }),
        timesDone: async () =>
          Number((await player.ok('get', '/bonus/claims')).items[0].status === 'cancelled'),
        expectDone: () => expect(row).toContainText('Cancelled'),
        change: () => stake(server, player, 200, { brandId: 'aurora' }),
        async expectChangeTold() {
          await expectTexts(page, 'This bonus has already ended.');
          await expect(row).toContainText('Completed');
        },
      };
    },
  },
  {
    name: 'bonus: convert points',
    route: '/loyalty/convert',
    async arrange({ page, server }) {
      const player = await registeredPlayer(server, ON_AURORA);
      async function earn200Points() {
        await stake(server, player, 1000, { brandId: 'aurora' });
        await server.services.bonus.catchUp();
      }
      await earn200Points();
      await openAs(page, server, player, '/bonus');
      return {
        button: buttonOn(page, 'Convert to 2.00 cash'),
        timesDone: async () => (await walletOf(player)).cash / 2,
        async expectDone() {
          await expectTexts(page, 'worth 0.00');
          await expect(page.getByTestId('balance')).toHaveText('2.00');
        },
        change: earn200Points,
        expectChangeTold: () => expectTexts(page, 'Your points have changed', 'Convert to 4.00 cash'),
      };
    },
  },
];
