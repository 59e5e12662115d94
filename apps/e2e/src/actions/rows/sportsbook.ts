import { fedMatch } from '@pavilion/testing-server/sportsbook';
import { openAs } from '../../exchange/open-as';
import { expect } from '../../support/fixtures';
import type { Action } from '../row';

export const actions: Action[] = [
  {
    name: 'sportsbook bet',
    route: '/sportsbook/bets',
    async arrange({ page, ownServer }) {
      // The book's prices reach the page on the server's clock.
      const server = await ownServer({ feeds: undefined });
      const [player, match] = [await server.demoPlayer(), await fedMatch(server)];
      const button = page.getByRole('button', { name: 'Place bet' });
      await openAs(page, `${server.url()}/sportsbook2`, player);
      await page.getByRole('button', { name: /^Home 1.88/ }).click();
      await page.getByLabel('Stake', { exact: true }).fill('100');
      return {
        button,
        timesDone: async () => (await player.ok('get', '/sportsbook/bets')).items.length,
        expectDone: () => expect(page.getByText('Your bet is placed.')).toBeVisible(),
        async expectAfterReload() {
          await expect(page.getByText('went through')).toBeVisible();
          await expect(page.getByText('188.00')).toBeVisible();
          await expect(page.getByText('Your slip is empty')).toBeVisible();
        },
        change: () => match.price([0.6, 0.4]),
        async expectChangeTold() {
          await expect(page.getByText('Not placed. The odds have changed.')).toBeVisible();
          await server.clock.advance(1000);
          await expect(page.getByText('was 1.88')).toBeVisible();
          await expect(page.getByRole('button', { name: 'Accept the new odds' })).toBeVisible();
        },
      };
    },
  },
];
