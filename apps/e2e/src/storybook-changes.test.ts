import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BROWSER_ARGS, findChanges, writeChangesPage } from '@pavilion/storybook';
import { expect, test } from '@playwright/test';
import { FOLDER } from './storybook/story-player';

test.use({ launchOptions: { executablePath: process.env.CHROMIUM_PATH || undefined, args: BROWSER_ARGS } });

const VIEW = { globals: {}, width: 800 };
/** A running clock, ticking prices, a toast, a caret and an endless animation. */
const RESTLESS = [
  'jet--jet-in-flight',
  'sports-market--open',
  'toast--info',
  'side-panel--right',
  'spinner--',
];

test('the comparison reports nothing when nothing changed', async ({ browser }) => {
  const only = process.env.PAVILION_FULL ? [] : RESTLESS;
  if (process.env.PAVILION_FULL) test.setTimeout(30 * 60_000);
  const { changes, total } = await findChanges(browser, { ...VIEW, builds: [FOLDER, FOLDER], only });
  expect(total).toBeGreaterThanOrEqual(RESTLESS.length);
  expect(changes.map(({ entry }) => entry.id)).toEqual([]);
});

test('the comparison finds one changed token, and shows only the stories that it touches', async ({
  browser,
  page,
}, { outputDir }) => {
  const copy = join(outputDir, 'after');
  cpSync(FOLDER, copy, { recursive: true });
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(join(copy, file), change(readFileSync(join(copy, file), 'utf8')));
  for (const file of readdirSync(join(copy, 'assets')).filter((name) => name.endsWith('.css')))
    edit(join('assets', file), (css) => css.replace('--control-md:40px', '--control-md:41px'));
  edit('index.json', (index) => index.replaceAll('kit-feedback-badge--live', 'gone'));

  const only = ['Kit/Actions/Button primary', 'badge--neutral', 'badge--live'];
  const findings = await findChanges(browser, { ...VIEW, builds: [FOLDER, copy], only });
  const folder = join(outputDir, 'page');
  expect(await writeChangesPage(folder, { ...findings, subject: 'From <main>' })).toBe(
    '1 changed, 0 added, 1 removed, of 3 stories.',
  );

  await page.goto(pathToFileURL(join(folder, 'index.html')).href);
  await expect(page.getByText('From <main>')).toBeVisible();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Kit/Actions/Button: Primary',
    'Kit/Feedback/Badge: Live',
  ]);
  await expect(page.locator('figcaption')).toHaveText(['before', 'after', 'difference', 'before']);
  await expect(page.getByText(/Changed pixels: [1-9]/)).toBeVisible();
  await expect(page.getByRole('img', { name: /difference$/ })).not.toHaveJSProperty('naturalWidth', 0);
});
