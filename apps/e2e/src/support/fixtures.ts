import { join } from 'node:path';
import { DIST, startTestServer, type TestServer, type TestServerOptions } from '@pavilion/testing-server';
import { test as base, type Page } from '@playwright/test';

export { expect } from '@playwright/test';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** The built brands on the real server. Its clock starts at the browser's time, and then moves only when told. */
const startSiteServer = (options: TestServerOptions = {}) =>
  startTestServer({ brandsFolder: join(DIST, 'brands'), startAt: Date.now(), feeds: {}, ...options });

export const test = base.extend<
  { ownServer: (options?: TestServerOptions) => Promise<TestServer> },
  { server: TestServer }
>({
  /** Shared by a worker's tests, with simulated matches. A test that moves time or changes a brand takes `ownServer`. */
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startSiteServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],

  ownServer: async ({ context }, use) => {
    const servers: TestServer[] = [];
    await use(async (options) => {
      const server = await startSiteServer(options);
      servers.push(server);
      return server;
    });
    if (servers.length === 0) return;
    for (const page of context.pages()) await page.goto('about:blank');
    for (const server of servers) await server.stop();
  },
});

/** Waits for the scripts: until they run, the landing page's buttons load another page. */
export async function openLanding(page: Page, url: string) {
  await page.goto(url);
  await page.locator('[data-prerendered]').first().waitFor({ state: 'detached' });
}

/** Signs in as a visitor would, from the landing page of `url`, and waits for the balance. */
export async function signInAsDemo(page: Page, url: string) {
  await openLanding(page, url);
  await page.getByRole('button', { name: 'Try the demo' }).click();
  await page.waitForURL('**/home');
  await page.getByTestId('balance').filter({ hasText: '10,000.00' }).waitFor();
}
