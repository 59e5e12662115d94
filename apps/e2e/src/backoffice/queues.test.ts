import { doubleTap } from '../actions/network';
import { expect, test } from '../support/fixtures';
import { outOfView } from '../support/layout';
import { openConsole } from './open-console';
import { waiting } from './requests';

test.use({ viewport: { width: 1280, height: 800 } });

test('in every queue the decision is in view at 1280 x 800, and a double tap decides only the open item', async ({
  page,
  ownServer,
}) => {
  const server = await ownServer({ feeds: undefined });
  for (const [queue, make] of Object.entries(waiting)) {
    await make(server);
    await make(server);
    await openConsole(page, server, `/${queue}${queue === 'alerts' ? '?kind=large_deposits' : ''}`);
    const decide = page.getByRole('button', { name: /^(Approve|Close (alert|message))/ });
    await expect(page.locator('#content [class*=skeleton]')).toHaveCount(0);
    await decide.waitFor();
    expect(await outOfView(decide), queue).toEqual([]);
    for (const decline of await page.getByRole('button', { name: 'Decline', exact: true }).all())
      expect(await outOfView(decline), queue).toEqual([]);

    if (queue === 'alerts') {
      await page.getByRole('combobox', { name: 'Verdict' }).selectOption('cleared');
      await page.getByLabel('What you found and did').fill('Spoke to the player');
    }
    await doubleTap(decide);
    await expect(page.getByText(/ by you$/)).toBeInViewport();
    await page.reload();
    await expect(page.getByText(/ by you$/)).toBeVisible();
    await expect(page.locator('#content button[aria-current]'), queue).toHaveCount(1);
    await page.getByRole('button', { name: 'Open the next' }).click();
    await expect(decide).toBeVisible();
  }
});

test('a double tap adds one member of staff, and shows their password', async ({ page, server }) => {
  await openConsole(page, server, '/staff');
  await page.getByRole('button', { name: 'Add staff' }).click();
  await page.getByLabel('Username').fill('omar');
  await page.getByRole('checkbox', { name: 'Finance' }).check();
  await doubleTap(page.getByRole('button', { name: 'Add account' }));
  await expect(page.getByTestId('new-password')).toBeVisible();
  const { items } = await (await server.staff()).ok('get', '/admin/log?search=omar');
  expect(items).toMatchObject([{ target: 'POST /admin/staff', outcome: 'done' }]);
});
