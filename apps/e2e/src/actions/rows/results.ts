import { settle } from '@pavilion/testing-server';
import { openConsole } from '../../backoffice/open-console';
import { colleagueOn, timesLogged } from '../../backoffice/requests';
import { expect } from '../../support/fixtures';
import type { Action } from '../row';

const rowOf = (verb: 'settle' | 'resettle'): Action => ({
  name: `staff ${verb} a market`,
  route: `/admin/markets/:id/${verb}`,
  async arrange({ page, server }) {
    const { gameId, markets } = await server.createMatch(['Harbour', 'Summit']);
    const path = `/admin/markets/${markets[0]!.marketId}/${verb}`;
    if (verb === 'resettle') await settle(await server.staff(), markets[0]!, 0);
    await openConsole(page, server, `/markets/${gameId}`);
    await page.getByRole('button', { name: verb === 'settle' ? 'Settle or void' : 'Resettle' }).click();
    const panel = page.getByRole('dialog');
    await panel.getByLabel('Summit').check();
    await panel.getByLabel('Reason').fill('The official result');
    return {
      button: panel.getByRole('button', { name: 'ettle: Summit won' }),
      timesDone: () => timesLogged(server, path),
      expectDone: () =>
        expect(page.getByRole('table', { name: 'Settled markets' })).toContainText('Summit won'),
      change: async () => (await colleagueOn(server)).ok('post', path, { void: true, reason: 'Rain' }),
      async expectChangeTold() {
        await expect(panel.getByRole('alert')).toContainText(verb === 'settle' ? /already/ : /was changed/);
        await expect(panel).toContainText('Its result now: Void');
      },
    };
  },
});

export const actions = [rowOf('settle'), rowOf('resettle')];
