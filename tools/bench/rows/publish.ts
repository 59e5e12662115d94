import type { Draft } from '@pavilion/contract/studio';
import { dataOf, jsonCall, signInStaff, startRedis } from '@pavilion/stack';
import type { Page } from '@playwright/test';
import { launchBrowser, siteUrl } from '../browser';
import type { Figure, Row } from '../row';
import { scratchPostgres, startNode } from '../scratch';
import { launchBrand } from '../studio-brand';

const MAX_MS = 5000;
const ACCENTS = ['#ff7aa8', '#e0b84a'];

const showsAccent = (page: Page, accent: string): Promise<boolean> =>
  page.evaluate(
    `getComputedStyle(document.documentElement).getPropertyValue('--color-accent') === '${accent}'`,
  );

async function untilShown(page: Page, accent: string): Promise<void> {
  const deadline = performance.now() + 10 * MAX_MS;
  while (!(await showsAccent(page, accent))) {
    if (performance.now() > deadline) throw new Error(`An open page never took ${accent}`);
    await page.waitForTimeout(20);
  }
}

/** Loads the landing page until the server sends it in this colour. */
async function loadIn(page: Page, url: string, accent: string): Promise<void> {
  const deadline = performance.now() + 10 * MAX_MS;
  while (!(await (await page.goto(url))?.text())?.includes(accent))
    if (performance.now() > deadline) throw new Error(`${url} never came in ${accent}`);
  if (!(await showsAccent(page, accent))) throw new Error(`${url} does not show ${accent}`);
}

export const measure: Row = async ({ rounds = 5, cleanUps }) => {
  const redis = await startRedis();
  cleanUps.push(redis.kill);
  const settings = { DATABASE_URL: (await scratchPostgres(cleanUps)).url, REDIS_URL: redis.url };
  const [first, second] = [await startNode(cleanUps, settings), await startNode(cleanUps, settings)];
  const staff = await signInStaff(first.port);
  const { id, theme } = await launchBrand(first.port, staff, 'casino');
  const [here, there] = [siteUrl(id, first.port), siteUrl(id, second.port)];

  const browser = await launchBrowser(cleanUps);
  const [studio, open, fresh, far] = await Promise.all([
    browser.newPage(),
    browser.newPage(),
    browser.newPage(),
    browser.newPage(),
  ]);
  const value = staff?.['authorization'] ?? '';
  await studio
    .context()
    .addCookies([{ name: 'backoffice_token', value, domain: 'localhost', path: '/backoffice' }]);

  const samples = {
    loaded: [] as number[],
    far: [] as number[],
    open: [] as number[],
    baseline: [] as number[],
  };
  for (let round = 0; round < rounds; round++) {
    const accent = ACCENTS[round % ACCENTS.length] ?? '';
    const changes = { theme: { ...theme, accent } };
    await dataOf<Draft>(first.port, jsonCall(`/admin/brands/${id}/draft`, { changes }, staff));
    await studio.goto(`http://localhost:${first.port}/backoffice/brands/${id}/studio`);
    await studio.getByRole('button', { name: 'Publish', exact: true }).click();
    await Promise.all([open.waitForEvent('websocket'), open.goto(`${there}/casino`)]);
    const button = studio.getByRole('button', { name: 'Publish now' });
    await button.click({ trial: true });

    let startedAt = performance.now();
    const timed = async (into: number[], work: Promise<unknown>): Promise<void> => {
      await work;
      into.push(performance.now() - startedAt);
    };
    const published = studio.waitForResponse('**/publish');
    await button.click();
    await Promise.all([
      timed(
        samples.loaded,
        published.then(() => loadIn(fresh, here, accent)),
      ),
      timed(
        samples.far,
        published.then(() => loadIn(far, there, accent)),
      ),
      timed(samples.open, untilShown(open, accent)),
    ]);
    startedAt = performance.now();
    await timed(samples.baseline, loadIn(fresh, here, accent));
  }

  const figure = (what: string, ours: number[]): Figure => ({
    what,
    unit: 'ms',
    ours,
    baseline: samples.baseline,
    reach: { of: 'value', atMost: MAX_MS },
  });
  return [
    figure('The new landing page, loaded', samples.loaded),
    figure('The same from another node', samples.far),
    figure('An open page on another node', samples.open),
  ];
};
