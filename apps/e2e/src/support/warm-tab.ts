import type { Page } from '@playwright/test';
import { test as base } from './fixtures';

const WATCHED = ['console', 'pageerror', 'request', 'response'];

let kept: Page | undefined;

/** Notes what a test adds to a tab. The result undoes it all, or says that it cannot. */
function watch(page: Page) {
  const viewport = page.viewportSize()!;
  const origins = new Set<string>();
  page.on('framenavigated', (frame) => origins.add(new URL(frame.url()).origin));

  const scripts: { dispose(): Promise<void> }[] = [];
  const { addInitScript } = page;
  page.addInitScript = async (...args: Parameters<Page['addInitScript']>) => {
    const script = await addInitScript.apply(page, args);
    scripts.push(script);
    return script;
  };

  return async function empty(): Promise<boolean> {
    const [origin, ...others] = origins;
    if (!origin?.startsWith('http') || others.length > 0 || page.context().pages().length !== 1) return false;
    page.addInitScript = addInitScript;
    for (const script of scripts) await script.dispose();
    for (const event of [...WATCHED, 'framenavigated']) page.removeAllListeners(event);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    // A page without scripts, so that nothing writes to storage again.
    await page.goto(`${origin}/api/live`);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
    await page.context().clearCookies();
    await page.setViewportSize(viewport);
    await page.mouse.move(0, 0);
    return true;
  };
}

/**
 * Tests that take turns in one tab, which has the site's scripts compiled. That halves the browser's work.
 * Each starts with no cookies or storage. A test that fails, or sees a second origin, leaves the next a new tab.
 */
export const test = base.extend({
  context: async ({ browser }, use, testInfo) => {
    const page = kept ?? (await (await browser.newContext()).newPage());
    kept = undefined;
    const empty = watch(page);
    await use(page.context());
    if (testInfo.status === 'passed' && (await empty())) kept = page;
    else await page.context().close();
  },
  page: ({ context }, use) => use(context.pages()[0]!),
});

/** For `afterAll`. */
export async function closeWarmTab() {
  await kept?.context().close();
  kept = undefined;
}
