import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { entriesOf } from '@pavilion/storybook';
import { expect, test } from '@playwright/test';
import { FOLDER, hostStorybook, openStoryPlayer } from './storybook/story-player';

const ROOT = resolve(import.meta.dirname, '../../..');
const BRANDS = readdirSync(join(ROOT, 'apps')).filter((id) =>
  existsSync(join(ROOT, 'apps', id, 'src/brand.ts')),
);
const LOOKS = BRANDS.flatMap((brand) => ['dark', 'light'].map((theme) => ({ brand, theme })));

/** Every story, and the kit's docs pages, which hold its guidance. The other docs pages only list stories. */
const pageIds = (): string[] =>
  entriesOf(FOLDER)
    .filter(({ type, title }) => type === 'story' || title.startsWith('Kit/'))
    .map(({ id }) => id);

test.use({ trace: 'off' });

/** Two pages, because each waits for a few frames after a story. */
const LANES = 2;

test('no story or guide crashes, links to nothing or has a serious axe finding', async ({ context }) => {
  const ids = pageIds();
  expect(ids.length).toBeGreaterThan(100);
  test.setTimeout(ids.length * (process.env.PAVILION_FULL ? 4000 : 1500));
  // Every story is opened once, the looks taking turns. A full run then repaints it in every other look.
  const queue = LOOKS.flatMap((look, turn) =>
    ids.filter((_, index) => index % LOOKS.length === turn).map((id) => ({ id, look })),
  );
  const faults: string[] = [];
  const runLane = async () => {
    const player = await openStoryPlayer(await context.newPage());
    for (let next = queue.shift(); next; next = queue.shift())
      faults.push(...(await player.faultsOf(next.id, next.look, process.env.PAVILION_FULL ? LOOKS : [])));
  };
  await Promise.all(Array.from({ length: LANES }, runLane));
  expect(faults).toEqual([]);
});

test('the story check sees a nameless button, faint text, a logged crash, a blank page and a missing story', async ({
  page,
}) => {
  const player = await openStoryPlayer(page);
  await page.evaluate(() => document.body.append(document.createElement('button')));
  expect(await player.faultsOf('kit-actions-button--primary', LOOKS[0]!)).toEqual([
    expect.stringContaining('button-name'),
  ]);
  const faint = await page.addStyleTag({ content: 'button { color: var(--color-border) !important; }' });
  expect(await player.faultsOf('kit-actions-button--secondary', LOOKS[0]!)).toContainEqual(
    expect.stringContaining('color-contrast'),
  );
  await faint.evaluate((style: Element) => style.remove());
  await page.evaluate(() => console.error(new TypeError('caught by a boundary')));
  expect(await player.faultsOf('kit-actions-button--ghost', LOOKS[0]!)).toContainEqual(
    expect.stringContaining('caught by a boundary'),
  );
  await page.addStyleTag({ content: 'button { display: none !important; }' });
  expect(await player.faultsOf('kit-actions-button--danger', LOOKS[0]!)).toEqual([
    expect.stringContaining('draws nothing'),
  ]);
  expect(await player.faultsOf('no-such--story', LOOKS[0]!)).toContainEqual(expect.stringContaining('crash'));
});

test('a designer is welcomed, reads a guide, compares every brand and uses a control', async ({ page }) => {
  const { url, strays } = await hostStorybook(page);
  await page.goto(`${url}?globals=theme:light`);
  const preview = page.frameLocator('#storybook-preview-iframe');
  await preview.getByRole('link', { name: 'button’s' }).click();
  await expect(preview.getByRole('heading', { name: 'Do not use it' })).toBeVisible();
  await expect(preview.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(preview.locator('.docblock-argstable tr', { hasText: /^size/ })).toContainText(
    '"sm""md""lg""md"',
  );

  const primary = (state: string) => preview.locator(`[data-state-row=${state}] button`).first();
  const fill = (state: string) =>
    primary(state).evaluate((button) => getComputedStyle(button).backgroundColor);
  await expect.poll(async () => (await fill('hover')) !== (await fill('rest'))).toBe(true);
  await expect(primary('focus')).toHaveCSS('outline-style', 'solid');
  await expect(primary('pressed')).toHaveCSS('scale', '0.98');

  await page.locator('#kit-actions-button--primary').click();
  await expect(primary('rest')).toHaveCount(0);
  const buttons = preview.getByRole('button', { name: /Place bet|Cash out/ });
  await expect(buttons).toHaveCount(1);

  await page.getByRole('button', { name: /^Brand\b/ }).click();
  await page.getByText('All, side by side').click();
  await expect(buttons).toHaveCount(BRANDS.length);
  const fills = await buttons.evaluateAll((all) => all.map((one) => getComputedStyle(one).backgroundColor));
  expect(new Set(fills).size).toBeGreaterThan(2);

  await page.locator('[name="children"]').fill('Cash out');
  await expect(buttons.last()).toHaveText('Cash out');
  expect(strays).toEqual([]);
});

test('side by side, the lobby’s tiles keep their size, and a brand with no casino is left out', async ({
  page,
}) => {
  const { url } = await hostStorybook(page);
  await page.goto(`${url}iframe.html?id=casino-lobby--games&globals=brand:all;a11y.manual:!true`);
  await expect(page.getByText('Crease has no casino')).toBeVisible();
  await expect(page.locator('iframe[title*=Crease]')).toHaveCount(0);
  const tile = page.frameLocator('iframe[title*=Aurora]').locator('[class^=tile_]').first();
  expect((await tile.boundingBox())!.width).toBeGreaterThan(100);
});
