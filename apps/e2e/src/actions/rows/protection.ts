import { type Member, registeredPlayer, type TestServer } from '@pavilion/testing-server';
import { expect } from '../../support/fixtures';
import { buttonOn, expectTexts, openAs } from '../member-page';
import type { Action } from '../row';

const ON_AURORA = { brandId: 'aurora', funds: 0 };

async function eventsOf(server: TestServer, { id }: Member): Promise<{ action: string; amount: number }[]> {
  return (await (await server.staff()).ok('get', `/admin/players/${id}/protection/history`)).items;
}

const takingABreak = (route: Action['route'], opener: string, result: string): Action => ({
  name: `protection: ${opener.toLowerCase()}`,
  route,
  cannotChange: 'A break is never refused, whatever else has happened.',
  async arrange({ page, server }) {
    const player = await registeredPlayer(server, ON_AURORA);
    await openAs(page, server, player, '/limits#breaks');
    await buttonOn(page, opener).click();
    return {
      button: buttonOn(page, 'Confirm'),
      timesDone: async () => (await eventsOf(server, player)).length,
      async expectDone() {
        await expect(page.getByRole('alertdialog')).toBeHidden();
        await expectTexts(page, result);
      },
    };
  },
});

export const actions: Action[] = [
  {
    name: 'protection: lower a limit',
    route: '/limits',
    async arrange({ page, server }) {
      const player = await registeredPlayer(server, ON_AURORA);
      const setLimit = (amount: number) =>
        player.ok('post', '/limits', { kind: 'loss', period: 'day', amount });
      await setLimit(100);
      await openAs(page, server, player, '/limits');
      await buttonOn(page, 'Change: Loss limit, Day').click();
      await page.getByLabel('Amount').fill('80');
      return {
        button: buttonOn(page, 'Save the limit'),
        timesDone: async () => (await eventsOf(server, player)).filter(({ amount }) => amount === 80).length,
        async expectDone() {
          await expect(page.getByRole('dialog')).toBeHidden();
          await expectTexts(page, '80.00 left');
        },
        change: () => setLimit(50),
        expectChangeTold: () => expectTexts(page, 'This limit was changed elsewhere', 'Ask to raise it'),
      };
    },
  },
  takingABreak('/time-out', 'Take a time-out', 'You are on a time-out until'),
  takingABreak('/self-exclusion', 'Exclude myself', 'You are excluded until'),
  takingABreak('/close-account', 'Close my account', 'This account is closed'),
];
