import { fedSoccer } from '@pavilion/testing-server/soccer';
import { fedMatch, lastBet, place } from '@pavilion/testing-server/sportsbook';
import { openConsole } from '../../backoffice/open-console';
import { colleagueOn, timesLogged } from '../../backoffice/requests';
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
  {
    name: 'sportsbook cash out',
    route: '/sportsbook/cashout',
    async arrange({ page, ownServer }) {
      const server = await ownServer({ feeds: undefined });
      const [player, match] = [await server.demoPlayer(), await fedMatch(server)];
      await place(player, 100, [match.leg(0)]);
      await openAs(page, `${server.url()}/sportsbook2`, player);
      await page.getByRole('button', { name: 'Cash out 88.67' }).click();
      // A half, since a whole bet could not be cashed out twice anyway.
      await page.getByRole('slider').fill('50');
      return {
        button: page.getByRole('button', { name: 'Cash out 50%' }),
        timesDone: async () => Math.ceil(((await lastBet(player)).cashedOut?.stake ?? 0) / 50),
        expectDone: () => expect(page.getByText('44.33 paid for cashing out 50.00')).toBeVisible(),
        change: () => match.price([0.4, 0.6]),
        expectChangeTold: () => expect(page.getByText('the figure had fallen to 35.46')).toBeVisible(),
      };
    },
  },
  {
    name: 'staff correct a final score',
    route: '/admin/sportsbook/scores/:id/settle',
    async arrange({ page, ownServer }) {
      const server = await ownServer({ feeds: undefined });
      const match = await fedSoccer(server);
      const path = `/admin/sportsbook/scores/${match.gameId}/settle`;
      await place(await server.demoPlayer(), 10, [match.leg('correct_score', '3–1')]);
      await match.finish(2, 1);
      await server.clock.advance(1000);
      await openConsole(page, server, '/final-scores');
      await page.getByRole('button', { name: 'Correct' }).click();
      const panel = page.getByRole('dialog');
      await panel.getByLabel('Goals of Home').fill('3');
      await panel.getByLabel('Goals of Away').fill('1');
      await panel.getByLabel('Reason').fill('The official result');
      return {
        button: panel.getByRole('button', { name: 'Settle at 3–1' }),
        timesDone: () => timesLogged(server, path),
        expectDone: () => expect(page.getByRole('table', { name: 'Final scores' })).toContainText('3–1'),
        change: async () =>
          (await colleagueOn(server)).ok('post', path, { home: 3, away: 2, reason: 'Late goal' }),
        async expectChangeTold() {
          await expect(panel.getByRole('alert').first()).toContainText('was changed');
          await expect(panel).toContainText('Its score now: 3–2');
        },
      };
    },
  },
];
