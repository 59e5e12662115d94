import { BUDGET_BYTES, landingIsUsable, MAX_LAYOUT_SHIFT, weighScripts } from '@pavilion/landing-budget';
import type { Page } from '@playwright/test';
import { builtBrands, preset, readBuilt, settled, stored, watchForFaults } from './shell/pages';
import { expect, PHONE, test } from './support/fixtures';

// Chromium rounds the times of paints.
const PAINT_TIME_STEP_MS = 4;

const withoutScripts = (page: Page) => page.route('**/assets/*.js', (route) => route.abort());

const layoutShift = (page: Page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, shift: any) => sum + shift.value, 0);
  });

builtBrands().forEach((brand, index) => {
  test.describe(() => {
    test.use(index % 2 === 0 ? PHONE : {});

    test(`${brand} shows its product within the JavaScript budget, with nothing moving`, async ({
      page,
      server,
    }) => {
      const weigh = weighScripts(page);
      const faults = watchForFaults(page);

      const response = await page.goto(server.url(brand));
      await landingIsUsable(page, readBuilt(brand, 'brand.json'));

      const { bytes, files } = await weigh();
      const shift = await layoutShift(page);
      console.log(
        `${brand}: ${bytes} bytes of gzipped JavaScript in ${files} files; layout shift ${shift.toFixed(4)}`,
      );
      expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
      expect(shift).toBeLessThan(MAX_LAYOUT_SHIFT);
      expect(response!.headers()['content-security-policy']).toMatch(/^default-src 'none'(?!.*unsafe)/);

      const connected = page.waitForEvent('websocket');
      await page.keyboard.press('Tab');
      await connected;
      expect(faults).toEqual([]);
    });
  });
});

test.describe(() => {
  test.use(PHONE);

  test('shows an announcement without moving or covering anything, and hears of a new one', async ({
    page,
    server,
  }) => {
    let en = `We close on Monday. ${'Bets that are open then stay open. '.repeat(12)}`;
    await page.route('**/announcement/display', (route) =>
      route.fulfill({ json: { data: [{ id: en.length, text: { en } }] } }),
    );
    const strip = page.getByRole('complementary', { name: 'Announcement' });
    const gapAbove = async (selector: string) => {
      const [above, below] = [(await strip.boundingBox())!, (await page.locator(selector).boundingBox())!];
      return below.y - above.y - above.height;
    };
    await page.clock.install();

    await page.goto(server.url());
    await expect(strip).toContainText('We close on Monday.');
    await settled(page);
    expect(await layoutShift(page)).toBeLessThan(0.01);
    expect(await gapAbove('h1')).toBeGreaterThan(0);

    en = en.replace('Monday', 'Tuesday');
    await page.clock.fastForward(30_000);
    await expect(strip).toContainText('We close on Tuesday.');
    await strip.getByRole('button', { name: 'Read it all' }).click();
    expect((await strip.boundingBox())!.height).toBeGreaterThan(150);
    expect(await gapAbove('h1')).toBeGreaterThan(0);

    await page.goto(`${server.url()}/casino/dice`);
    await expect(strip).toBeInViewport();
    expect(await gapAbove('main')).toBe(0);
  });
});

test('is painted before any script arrives, in the stored theme, and its buttons work', async ({
  page,
  server,
}) => {
  await withoutScripts(page);
  await preset(page, { app: stored({ toggleTheme: 'light' }) });
  await page.goto(server.url());

  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByText('Play money', { exact: true })).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
  await page.getByRole('button', { name: 'Log In' }).click();
  await page.waitForURL(/\/sign-in/);
});

test('is not flashed at a player', async ({ page, server }) => {
  await withoutScripts(page);
  await preset(page, { auth: stored({ token: 'any' }) });
  await page.goto(server.url());
  await expect(page.locator('[data-prerendered=frame]')).toBeVisible();
  await expect(page.locator('h1')).toBeHidden();
});

test('fetches its scripts and font once it is painted', async ({ page, server }) => {
  // With no timer, only the paint can start them.
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.setTimeout = (() => 0) as never;
    addEventListener('DOMContentLoaded', () => (window.setTimeout = setTimeout));
  });
  await page.goto(server.url());
  await settled(page);

  const { painted, fetched } = await page.evaluate(() => ({
    painted: performance.getEntriesByName('first-contentful-paint')[0]!.startTime,
    fetched: performance.getEntriesByType('resource').find(({ name }) => /\.(js|woff2)$/.test(name))!
      .startTime,
  }));
  expect(fetched).toBeGreaterThanOrEqual(painted - PAINT_TIME_STEP_MS);
  await expect(page.locator('h1')).toHaveCSS('font-family', /^Inter,/);
});

test('starts in a browser that reports no paint', async ({ page, server }) => {
  await page.addInitScript(() => void (PerformanceObserver.prototype.observe = () => undefined));
  await page.goto(server.url());
  await settled(page);
});

test('does not flash the built-in logo at one who has seen another', async ({ page, server }) => {
  await withoutScripts(page);
  await preset(page, { app: stored({ appDetails: { LOGO_URL: '/favicon.png' } }) });
  await page.goto(server.url());
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByRole('banner').getByRole('img')).toHaveCount(0);
});

test.describe(() => {
  test.use(PHONE);

  test('has the same top bar on a phone before its scripts as after', async ({ page, server }) => {
    await page.goto(server.url());
    await settled(page);
    const after = await page.getByRole('banner').ariaSnapshot();

    await withoutScripts(page);
    await page.reload();
    expect(await page.getByRole('banner').ariaSnapshot()).toBe(after);
  });
});
