import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '@pavilion/testing-server';
import { preset, settled, watchForFaults } from './shell/pages';
import { expect, signInAsDemo, test } from './support/fixtures';

test('maintenance closes an open page, and reopens it where it was', async ({ page, ownServer }) => {
  const server = await ownServer({ feeds: undefined });
  const setStatus = async (status: string) =>
    (await server.staff()).ok('post', '/admin/brands/aurora/settings', { status });
  const connected = page
    .waitForEvent('websocket')
    .then((socket) => socket.waitForEvent('framereceived', ({ payload }) => payload.includes('/prices')));
  await page.goto(`${server.url('aurora')}/terms`);
  await connected;

  await setStatus('maintenance');
  await expect(page.getByRole('heading', { name: 'We will be back shortly' })).toBeVisible();
  await expect(page).toHaveURL(/\/maintenance$/);
  await setStatus('live');
  await expect(page).toHaveURL(/\/terms$/);
});

test('signing out in one tab signs out the other, and leaves no trace', async ({ page, context, server }) => {
  const faults = watchForFaults(page);
  const other = await context.newPage();
  await other.goto(server.url());
  await settled(other);
  await signInAsDemo(page, server.url());
  await expect(other.getByTestId('balance')).toHaveText('10,000.00');
  const token = await page.evaluate(() => JSON.parse(JSON.parse(localStorage.auth).token));

  await page.getByRole('button', { name: 'Account', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  for (const tab of [page, other]) {
    await expect(tab.getByRole('button', { name: 'Log In' })).toBeVisible();
    await expect(tab).toHaveURL(`${server.url()}/`);
    expect(await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(token);
  }
  await expect.poll(async () => (await server.visitor().as(token).get('/profile')).status).toBe(401);
  expect(faults).toEqual([]);
});

test('corrupt storage does not stop the site', async ({ page, server }) => {
  const faults = watchForFaults(page);
  await preset(page, { auth: '{"token":', app: '{"banners":"7","language":"\\"xx\\""}' });
  await signInAsDemo(page, server.url());
  expect(faults).toEqual([]);
});

test('blocked storage does not stop the site', async ({ page, server }) => {
  const faults = watchForFaults(page);
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
  await signInAsDemo(page, server.url());
  expect(faults).toEqual([]);
});

test('theme and language last across a reload, and a new page starts at the top', async ({
  page,
  server,
}) => {
  await page.goto(server.url());
  await settled(page);
  await page.getByRole('button', { name: 'Switch to the light theme' }).click();
  await page.getByRole('button', { name: 'Language: English' }).click();
  await page.getByRole('menuitemradio', { name: 'Italiano' }).click();
  await expect(page.getByRole('button', { name: 'Accedi' })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('button', { name: 'Passa al tema scuro' })).toBeVisible();

  await page.locator('footer a[href="/gamesrule"]').click();
  await expect(page).toHaveURL(/gamesrule/);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await expect(page).toHaveTitle(/.+ · /);
});

test.describe('a chunk that is gone', () => {
  test('after a deployment brings the new version of the page', async ({ page, server }) => {
    // The open page is of an older build: it names another entry script, and its other chunks are gone.
    await page.route(
      `${server.url()}/`,
      async (route) => {
        const { body } = await server.visitor().send('GET', '/');
        const older = body.replace(/(<script type="module" src="\/)/, '$1./');
        await route.fulfill({ contentType: 'text/html', body: older });
      },
      { times: 1 },
    );
    await page.goto(server.url());
    await settled(page);
    let isOlder = true;
    await page.route('**/assets/*.js', (route) =>
      isOlder ? route.fulfill({ status: 404 }) : route.continue(),
    );
    page.on('request', (request) => void (isOlder &&= !request.isNavigationRequest()));

    const reloaded = page.waitForEvent('load');
    await page.getByRole('banner').getByRole('link', { name: 'Sports', exact: true }).click({ delay: 300 });
    await reloaded;
    await expect(page.getByRole('heading', { level: 1, name: 'Sports' })).toBeVisible();
  });

  test('for another reason shows an error with a way out, and does not loop', async ({ page, server }) => {
    let loads = 0;
    page.on('load', () => loads++);
    await page.route('**/assets/*.js', async (route) => {
      const isNotFoundPage = /as NotFoundPage\b/.test(
        readFileSync(join(DIST, 'brands/aurora', new URL(route.request().url()).pathname), 'utf8'),
      );
      await (isNotFoundPage ? route.abort() : route.continue());
    });
    const checked = page.waitForResponse(
      (response) => response.request().resourceType() === 'fetch' && response.url().endsWith('/nowhere'),
    );
    await page.goto(`${server.url()}/nowhere`);
    await checked;
    await expect(page.getByText('This page could not be shown')).toBeVisible();

    await page.unrouteAll();
    await page.getByRole('button', { name: 'Reload' }).click();
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
    expect(loads).toBe(2);
  });
});
