import type { Locator, Page, Request, Route } from '@playwright/test';
import { expect } from '../support/fixtures';

export const isPostTo = (path: string, request: Request) =>
  request.method() === 'POST' &&
  new RegExp(`/api${path.replace(/:\w+/g, '[^/]+')}$`).test(new URL(request.url()).pathname);

/** Takes over the next POST to a route, such as `/admin/kyc/:id/approve`. Later ones go through. */
export async function catchNextPost(page: Page, path: string) {
  let deliver: ((route: Route) => void) | undefined;
  const caught = new Promise<Route>((resolve) => (deliver = resolve));
  await page.route('**/api/**', (route) => {
    if (!deliver || !isPostTo(path, route.request())) return route.fallback();
    deliver(route);
    deliver = undefined;
    return undefined;
  });
  return { caught };
}

/** The server carries the request out, and the page hears nothing yet. Only a browser resolves `BRAND.localhost`. */
export async function carryOut(route: Route) {
  const url = new URL(route.request().url());
  const headers = { ...(await route.request().allHeaders()), origin: url.origin };
  url.hostname = '127.0.0.1';
  await route.fetch({ url: url.href, headers });
}

/** Two taps on one spot of the screen, whatever has come to stand there by the second. */
export async function doubleTap(button: Locator, gapMs = 300) {
  await button.click({ trial: true });
  await expect(button).toBeEnabled();
  const { x, y, width, height } = (await button.boundingBox())!;
  const { mouse } = button.page();
  await mouse.move(x + width / 2, y + height / 2);
  // Sent on a timer and not in turn, so that a busy page does not widen the gap.
  const tap = () => Promise.all([mouse.down(), mouse.up()]);
  await Promise.all([tap(), new Promise((resolve) => setTimeout(resolve, gapMs)).then(tap)]);
}
