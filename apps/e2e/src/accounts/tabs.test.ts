import { ADMIN_PASSWORD } from '@pavilion/testing-server';
import { openConsole } from '../backoffice/open-console';
import { settled } from '../shell/pages';
import { expect, test } from '../support/fixtures';
import { openAsMember } from './signed-in';

test('a second tab takes the language and the theme, and does not undo them', async ({
  page,
  context,
  server,
}) => {
  await openAsMember(page, server, '/terms');
  const other = await context.newPage();
  await other.goto(page.url());
  await settled(other);

  await page.getByRole('button', { name: /light/ }).first().click();
  await page
    .getByRole('button', { name: /English/ })
    .first()
    .click();
  await page.getByText('Français').click();
  await expect(other.locator('html[lang=fr][data-theme=light]')).toBeAttached();
  await other.close({ runBeforeUnload: true });
  await page.reload();
  await expect(page.locator('html[lang=fr][data-theme=light]')).toBeAttached();
});

test('a sign-out made offline reaches the server from a later page', async ({ page, context, server }) => {
  const player = await openAsMember(page, server, '/terms');
  await page.getByRole('button', { name: 'Account', exact: true }).click();
  const signOut = page.getByRole('menuitem', { name: 'Sign out' });
  await signOut.waitFor();
  await context.setOffline(true);
  await signOut.click();
  await expect(page.getByRole('button', { name: 'Log In' })).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.cookie)).toContain('signed_out=');
  expect(JSON.stringify(await context.storageState())).not.toContain(player.token);
  await page.close();

  await context.setOffline(false);
  expect((await player.get('/profile')).status).toBe(200);
  const later = await context.newPage();
  await later.goto(server.url('aurora'));
  await expect.poll(async () => (await player.get('/profile')).status).toBe(401);
  await expect.poll(() => later.evaluate(() => document.cookie)).not.toContain('signed_out=');
});

test("so does a member of staff's, and it ends only that session", async ({ page, context, server }) => {
  const { token } = await server
    .visitor()
    .ok('post', '/admin/login', { username: 'admin', password: ADMIN_PASSWORD });
  const status = async () => (await server.visitor().as(token).get('/admin/me')).status;
  await openConsole(page, server, '/', token);
  await page.getByRole('button', { name: 'Account of admin' }).click();
  await context.setOffline(true);
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page.getByLabel('Username')).toBeVisible();
  await expect.poll(() => page.evaluate(() => document.cookie)).toContain('backoffice_signed_out=');
  expect(JSON.stringify(await context.storageState())).not.toContain(token);
  await page.close();

  await context.setOffline(false);
  expect(await status()).toBe(200);
  await (await context.newPage()).goto(`${server.url()}/backoffice`);
  await expect.poll(status).toBe(401);
  expect((await (await server.staff()).get('/admin/me')).status).toBe(200);
});
