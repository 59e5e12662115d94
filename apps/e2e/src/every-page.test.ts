import { LANGUAGES } from '@pavilion/contract';
import type { GameId } from '@pavilion/contract/games';
import { addressesOf } from './shell/addresses';
import { expectFit, expectFitOnPhones, expectSlipFit } from './shell/fit';
import { expectGameFit } from './shell/game-fit';
import { builtBrands, readBuilt, settled, stored, watchForFaults } from './shell/pages';
import { sessionOn } from './shell/session';
import { axeFindings, COLOUR_RULES } from './support/axe';
import { expect, PHONE, test } from './support/fixtures';
import { cutText, outOfReach, outOfView } from './support/layout';

const FULL = Boolean(process.env.PAVILION_FULL);
const ROUTE_STEP = 2;
const PANEL_ROUTE = /^\/(sign-in|register|.+-password|.+-number)$/;
const GAME_ROUTE = '/casino/:gameId';
/** The pages with the most to fit. Every run sees them, in French, whose texts are the longest. */
const CROWDED = ['/sports', '/exchange/:gameId', '/sportsbook2', '/spmsports/:category', GAME_ROUTE];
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
      route.path === path ? [{ ...route, brand, turn: FULL ? turn : Math.floor(turn / ROUTE_STEP) }] : [],
    ),
  );
  if (FULL) return owners;
  const isSeen = turn % ROUTE_STEP === 0 || CROWDED.includes(path);
  return isSeen ? [owners[owners[0]!.turn % owners.length]!] : [];
});

const rotated = <Item>(items: readonly Item[], by: number) =>
  items.map((_, at) => items[(at + by) % items.length]!);

test.describe.configure({ mode: 'parallel' });
test.use({ ...PHONE, contextOptions: { reducedMotion: 'reduce' } });

for (const { brand, path, access, turn } of visits) {
  test(`${brand} ${path} passes axe and fits`, async ({ page, server }) => {
    const [theme, otherTheme] = rotated(THEMES, turn);
    const first = CROWDED.includes(path) ? LANGUAGES.indexOf('fr') : turn >> 1;
    const languages = rotated(LANGUAGES, first).slice(0, FULL ? undefined : 1);
    // A page that both may see is shown to a player, whose header is the fullest, but not always.
    const isPlayer =
      access === 'protected' ||
      path === GAME_ROUTE ||
      (access === 'common' && (turn + brands.indexOf(brand)) % 3 > 0);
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
      await expectFitOnPhones(page, `${address} in ${language}`);
    }

    for (const [index, address] of addresses.entries()) {
      await page.setViewportSize(PHONE.viewport);
      for (const language of languages) {
        await open(address, language);
        if (path === GAME_ROUTE && language === 'fr')
          await expectGameFit(page, address.split('/').at(-1) as GameId, server, brand);
      }
      await page.setViewportSize(PHONE.viewport);
      expect.soft(await axeFindings(page), `${address} on a phone, ${theme}`).toEqual([]);
      if (FULL) {
        await page.evaluate((next) => void (document.documentElement.dataset.theme = next), otherTheme);
        expect
          .soft(await axeFindings(page, COLOUR_RULES), `${address} on a phone, ${otherTheme}`)
          .toEqual([]);
      }
      if (CROWDED.includes(path)) await expectSlipFit(page, address);
      if (FULL || (turn + index) % 3 === 0) {
        await page.setViewportSize(DESKTOP);
        await settled(page);
        await expectFit(page, address);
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

test('the page check sees cut text, and a button under a bar or off the screen', async ({ page }) => {
  await page.setContent(`
    <meta name="viewport" content="width=device-width">
    <style>p, select { width: 60px; overflow: hidden } button { position: absolute }</style>
    <p class="a" style="white-space: nowrap; text-overflow: ellipsis">Saffron Plains League</p>
    <p class="b" style="display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 1">Old Quay Rovers</p>
    <select class="c"><option>Fournisseurs</option></select>
    <p>This one wraps</p>
    <p style="white-space: nowrap; overflow: auto">And this one scrolls</p>
    <button style="top: 300px">Clear</button>
    <button style="position: fixed; bottom: 50px">Half covered</button>
    <button style="top: 900px">Further down</button>
    <div style="height: 2000px"></div>
    <nav class="bar" style="position: fixed; inset: auto 0 0; height: 60px"></nav>`);
  expect(await cutText(page)).toEqual([
    'cut: "Saffron Plains League" in a',
    'cut: "Old Quay Rovers" in b',
    'cut: "Fournisseurs" in c',
  ]);
  const buttons = page.locator('button');
  expect(await outOfView(buttons)).toEqual(['under bar: "Half covered"', 'off the screen: "Further down"']);
  expect(await outOfReach(buttons)).toEqual(['under bar: "Half covered"']);
});
