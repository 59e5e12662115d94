import { addressesOf } from './shell/addresses';
import { preset, settled, stored } from './shell/pages';
import { sessionOn } from './shell/session';
import { expect, PHONE, test } from './support/fixtures';
import { outOfReach, outOfView } from './support/layout';

const TEXT = 'Les retraits seront traités avec un jour de retard lundi, en raison du jour férié des banques.';
const STAKE = ':is([data-game], [role=dialog]) input[inputmode=decimal]';

test.use({ ...PHONE, viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

test('an announcement covers no stake field, and pushes no spot off the screen', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer();
  const announcements = [{ text: { en: TEXT } }];
  await (await server.staff()).ok('post', '/admin/brands/aurora/announcements', { announcements });
  await preset(page, { auth: stored(await sessionOn(server, 'aurora')), app: stored({ language: 'fr' }) });
  async function open(address: string) {
    await page.goto(server.url('aurora') + address);
    await settled(page);
    await expect(page.getByText(TEXT)).toBeInViewport();
  }

  await open('/casino/dice');
  await expect(page.locator(STAKE).first()).toBeVisible();
  expect.soft(await outOfReach(page.locator(STAKE)), 'dice').toEqual([]);

  await open('/casino/andar-bahar');
  const spots = page.locator('button[data-side]');
  await expect(spots).toHaveCount(2);
  expect.soft(await outOfView(spots), 'Andar Bahar').toEqual([]);

  await open((await addressesOf('/exchange/:gameId', server, 'aurora'))[0]!);
  await page.locator('main button[class*=cell_][class*=back_]:enabled:visible').first().click();
  await expect(page.locator(STAKE).first()).toBeVisible();
  expect.soft(await outOfView(page.locator(STAKE)), 'the slip').toEqual([]);
});
