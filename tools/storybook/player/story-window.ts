import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Entry } from './entries';
import { holdStill } from './hold-still';
import { hostBuild } from './host-build';
import { runLongTimers, setGlobals, settle, showEntry, type Shown } from './in-page';

/** With these, the same page is drawn to the same pixels. */
export const BROWSER_ARGS = [
  '--disable-gpu',
  '--disable-partial-raster',
  '--disable-lcd-text',
  '--force-color-profile=srgb',
];

/** The page's own time limits stand still with its clock. */
const PLAY_LIMIT_MS = 30_000;

export interface StoryWindow {
  /** The toolbar's choices, for the stories that follow. */
  choose(globals: object): Promise<void>;
  /** Shows a story or a docs page, and waits until it is at rest. Its faults are all since the last one. */
  show(entry: Pick<Entry, 'id' | 'type'>): Promise<Shown>;
}

/** A built Storybook's preview, with its clock, its random numbers and its motion held still. */
export async function openStoryWindow(page: Page, build: string, quietFrames = 2): Promise<StoryWindow> {
  const { url, strays: faults } = await hostBuild(page, build);
  // A story in a frame of a docs page is a whole Storybook more, and is also shown by itself.
  await page.route(/iframe\.html\?id=/, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  // The feature that outlines elements for the Accessibility panel reads every element's style at each change.
  const preview = readFileSync(join(build, 'iframe.html'), 'utf8').replace(
    '"highlight":true',
    '"highlight":false',
  );
  await page.route(/iframe\.html$/, (route) => route.fulfill({ contentType: 'text/html', body: preview }));
  let [requested, loaded] = [0, 0];
  page.on('request', () => (requested += 1));
  page.on('requestfinished', () => (loaded += 1));
  page.on('requestfailed', () => (loaded += 1));
  page.on('pageerror', (error) => faults.push(`crash: ${error.message}`));
  // An error boundary hides a crash from the page, but React still logs it.
  page.on('console', (message) => {
    if (message.type() === 'error' && /^\w+Error\b/.test(message.text()))
      faults.push(`crash: ${message.text()}`);
  });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  // tsx wraps named functions in a helper of this name, also those that are sent to the page.
  await page.addInitScript('globalThis.__name = (named) => named');
  await page.addInitScript(holdStill);
  await page.goto(`${url}iframe.html`);
  // With reduced motion every property of every element has a tiny transition, which is slow to work out.
  await page.addStyleTag({ content: '*, ::before, ::after { transition-property: none !important; }' });
  await page.evaluate(setGlobals, { a11y: { manual: true } });
  const usualSize = page.viewportSize() ?? undefined;

  async function resize(size = usualSize): Promise<void> {
    const now = page.viewportSize();
    if (size && (size.width !== now?.width || size.height !== now.height)) await page.setViewportSize(size);
  }

  // A file that arrives in the last frame has not been drawn yet, so a whole wait must pass without one.
  async function comeToRest(): Promise<void> {
    const loadedBefore = loaded;
    await page.evaluate(settle, quietFrames);
    if (requested > loadedBefore) await comeToRest();
  }

  async function played(showing: Promise<Shown>, id: string): Promise<Shown> {
    const inTime = (): Promise<Shown | undefined> =>
      Promise.race([showing, wait(PLAY_LIMIT_MS, undefined, { ref: false })]);
    const shown = (await inTime()) ?? (await page.evaluate(runLongTimers).then(inTime));
    if (!shown) throw new Error(`The story ${id} never finishes.`);
    return shown;
  }

  return {
    choose: (globals) => page.evaluate(setGlobals, globals),
    async show({ id, type }) {
      await resize();
      const shown = await played(page.evaluate(showEntry, { id, type }), id);
      await resize(shown.size);
      await comeToRest();
      return { ...shown, faults: [...shown.faults, ...faults.splice(0)] };
    },
  };
}
