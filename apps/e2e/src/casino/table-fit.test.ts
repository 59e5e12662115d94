import { preset, settled, stored } from '../shell/pages';
import { sessionOn } from '../shell/session';
import { expect, PHONE, test } from '../support/fixtures';
import { outOfView } from '../support/layout';

test.use({ ...PHONE, viewport: { width: 640, height: 360 } });

test("Andar Bahar's spots stay in view on a phone's side when a total takes two lines", async ({
  page,
  server,
}) => {
  await preset(page, { auth: stored(await sessionOn(server, 'aurora')), app: stored({ language: 'fr' }) });
  await page.goto(`${server.url('aurora')}/casino/andar-bahar`);
  await settled(page);
  const spots = page.locator('button[data-side]');
  await spots
    .locator('small')
    .last()
    .evaluate((total) => (total.textContent = 'Tous les joueurs : 1 250 000,00'));
  expect(await outOfView(spots)).toEqual([]);
});
