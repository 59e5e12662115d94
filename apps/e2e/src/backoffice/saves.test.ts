import { carryOut, catchNextPost } from '../actions/network';
import { expect, test } from '../support/fixtures';
import { openConsole } from './open-console';
import { colleagueOn } from './requests';

test("no form undoes a colleague's change, or takes its own lost reply for one", async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  const nina = await colleagueOn(server);
  const read = (path: string) => nina.ok('get', `/admin/${path}`);
  const offer = (await read('offers?brandId=aurora')).items[0];
  const [{ terms }] = (await read('referral-programmes?brandId=aurora')).items;
  const { gameId } = await server.createMatch();

  const forms = [
    {
      at: '/offers',
      open: `Edit ${offer.settings.code} of aurora`,
      field: 'Days to finish',
      path: `offers/${offer.id}`,
      theirs: { ...offer.settings, name: 'Theirs' },
      list: 'offers?brandId=aurora',
      kept: '"name":"Theirs"',
    },
    {
      at: '/gateways',
      open: 'Edit Paytm UPI of Aurora',
      field: 'Smallest deposit',
      path: 'brands/aurora/gateways/m_paytm',
      theirs: { maxDeposit: 4321 },
      list: 'gateways?brandId=aurora',
      kept: '"maxDeposit":4321',
    },
    {
      at: '/referrals',
      open: 'Edit terms of Aurora',
      field: 'Days to qualify',
      path: 'brands/aurora/referral-terms',
      theirs: { ...terms, reward: 7 },
      list: 'referral-programmes?brandId=aurora',
      kept: '"reward":7',
    },
    {
      at: `/markets/${gameId}`,
      open: 'Change limits',
      field: 'Most that a player can risk',
      path: `matches/${gameId}/limits`,
      theirs: { houseLiabilityCap: 800 },
      list: `matches/${gameId}`,
      kept: '"houseLiabilityCap":800',
    },
  ];
  const panel = page.getByRole('dialog');
  const save = panel.getByRole('button', { name: /^Save/ });
  for (const { at, open, field, path, theirs, list, kept } of forms) {
    await openConsole(page, server, at);
    await page.getByRole('button', { name: open, exact: true }).click();
    await panel.getByLabel(field).fill('21');
    await nina.ok('post', `/admin/${path}`, theirs);
    await save.click();
    await expect(panel.getByRole('alert')).toContainText('changed after you opened it');
    await expect(panel.getByLabel(field)).toHaveValue('21');

    const { caught } = await catchNextPost(page, `/admin/${path}`);
    await save.click();
    await carryOut(await caught);
    await (await caught).abort();
    await expect(panel).toBeHidden();
    const stored = JSON.stringify(await read(list));
    expect(stored).toContain(kept);
    expect(stored).toMatch(/:21[,}]/);
  }
});
