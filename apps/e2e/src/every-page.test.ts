import { LANGUAGES } from '@pavilion/contract';
import type { Page } from '@playwright/test';
import { addressesOf } from './shell/addresses';
import { builtBrands, readBuilt, settled, stored, watchForFaults } from './shell/pages';
import { sessionOn } from './shell/session';
import { atRest, axeFindings, COLOUR_RULES } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';

const FULL = Boolean(process.env.PAVILION_FULL);
const ROUTE_STEP = 2;
const PANEL_ROUTE = /^\/(sign-in|register|.+-password|.+-number)$/;
const THEMES = ['dark', 'light'];
const DESKTOP = { width: 1440, height: 900 };

type Route = { path: string; access: string };
const routesOf = (brand: string): Route[] => readBuilt(brand, 'routes.json');
const brands = builtBrands();
const paths = [...new Set(brands.flatMap((brand) => routesOf(brand).map(({ path }) => path)))];

// A full run sees every route in every brand, theme and language. Another sees every second route
// once, the brands, themes and languages taking turns.
const visits = paths.flatMap((path, turn) => {
  const owners = brands.flatMap((brand) =>
    routesOf(brand).flatMap((route) =>
      route.path === path ? [{ ...route, brand, turn: FULL ? turn : turn / ROUTE_STEP }] : [],
    ),
  );
  if (FULL) return owners;
  return turn % ROUTE_STEP === 0 ? [owners[(turn / ROUTE_STEP) % owners.length]!] : [];
});

const rotated = <Item>(items: readonly Item[], by: number) =>
  items.map((_, at) => items[(at + by) % items.length]!);

async function expectFit(page: Page, what: string) {
  await atRest(page);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `the width of ${what}`).toBeLessThanOrEqual(page.viewportSize()!.width);
}

test.describe.configure({ mode: 'parallel' });
test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

for (const { brand, path, access, turn } of visits) {
  test(`${brand} ${path} passes axe and fits`, async ({ page, server }) => {
    const [theme, otherTheme] = rotated(THEMES, turn);
    const languages = rotated(LANGUAGES, turn >> 1).slice(0, FULL ? undefined : 1);
    // A page that both may see is shown to a player, whose header is the fullest, but not always.
    const isPlayer =
      access === 'protected' || (access === 'common' && (turn + brands.indexOf(brand)) % 3 > 0);
    const auth = stored(isPlayer ? await sessionOn(server, brand) : {});
    const addresses = await addressesOf(path, server, brand);
    const faults = watchForFaults(page);
    test.setTimeout(addresses.length * 120_000);

    async function open(address: string, language: string) {
      await page.goto(`${server.url(brand)}/api/health`);
      const items = { auth, app: stored({ toggleTheme: theme, language }) };
      await page.evaluate((each) => void Object.assign(localStorage, each), items);
      await page.goto(server.url(brand) + address);
      await settled(page);
      if (PANEL_ROUTE.test(path)) await expect(page.getByRole('dialog')).toBeVisible();
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expectFit(page, `${address} in ${language}`);
    }

    for (const [index, address] of addresses.entries()) {
      await page.setViewportSize(PHONE.viewport);
      for (const language of languages) await open(address, language);
      expect.soft(await axeFindings(page), `${address} on a phone, ${theme}`).toEqual([]);
      if (FULL) {
        await page.evaluate((next) => void (document.documentElement.dataset.theme = next), otherTheme);
        expect
          .soft(await axeFindings(page, COLOUR_RULES), `${address} on a phone, ${otherTheme}`)
          .toEqual([]);
      }
      if (FULL || (turn + index) % 3 === 0) {
        await page.setViewportSize(DESKTOP);
        await expectFit(page, `${address} on a desktop`);
        await settled(page);
        expect.soft(await axeFindings(page), `${address} on a desktop`).toEqual([]);
      }
    }
    expect(faults).toEqual([]);
  });
}

test('the page check sees a nameless button and faint text', async ({ page, server }) => {
  await page.goto(`${server.url()}/aboutus`);
  await settled(page);
  await page.locator('main').evaluate((main) => main.append(document.createElement('button')));
  expect(await axeFindings(page)).toContainEqual(expect.stringContaining('button-name'));
  await page
    .locator('main h2')
    .first()
    .evaluate((heading) => (heading.style.opacity = '0.1'));
  expect(await axeFindings(page, COLOUR_RULES)).toEqual([expect.stringContaining('color-contrast')]);
});
