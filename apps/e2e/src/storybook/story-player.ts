import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { atRest, COLOUR_RULES } from '../support/axe';

export const FOLDER = resolve(
  import.meta.dirname,
  '../../../..',
  process.env.PAVILION_DIST || 'dist',
  'storybook',
);
/** Not the root, because the static build must work under any path. */
const BASE = 'http://localhost/design/review/';
const AXE = createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js');

const RESTING_STORY = 'kit-feedback-spinner--default';

interface Look {
  brand: string;
  theme: string;
}

export interface StoryPlayer {
  /** Shows a story and returns what is wrong with it, and with its colours in the `repaints`. */
  faultsOf(storyId: string, look: Look, repaints?: Look[]): Promise<string[]>;
}

/** Answers from the static build, and returns the list in which any other request is noted. */
export async function hostStorybook(page: Page): Promise<{ url: string; strays: string[] }> {
  const strays: string[] = [];
  await page.route('**', async (route) => {
    const [address = ''] = route.request().url().split('?');
    try {
      if (!address.startsWith(BASE)) throw new Error('Outside the build');
      await route.fulfill({ path: join(FOLDER, address.slice(BASE.length) || 'index.html') });
    } catch {
      strays.push(`request for ${address}`);
      await route.abort().catch(() => undefined);
    }
  });
  return { url: BASE, strays };
}

/** Runs in the page: switches story, or the look of the one on show, without a reload, and waits for its play function. */
function showStory({ storyId, globals }: { storyId: string; globals?: Look }): Promise<string[]> {
  const channel = (window as any).__STORYBOOK_ADDONS_CHANNEL__;
  return new Promise((done) => {
    const faults: string[] = [];
    const note = (error: any) => faults.push(`crash: ${error?.message ?? error?.description ?? error}`);
    const failures = ['storyErrored', 'storyThrewException', 'playFunctionThrewException'];
    const finish = (result: any) => {
      if (result?.storyId && result.storyId !== storyId) return;
      if (result?.status !== 'success' && faults.length === 0) note('it did not finish');
      failures.forEach((name) => channel.off(name, note));
      endings.forEach((name) => channel.off(name, finish));
      done(faults);
    };
    const endings = ['storyFinished', 'storyMissing'];
    failures.forEach((name) => channel.on(name, note));
    endings.forEach((name) => channel.on(name, finish));
    if (globals) channel.emit('updateGlobals', { globals });
    else channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

/** Runs in the page: the toolbar's window size that the story on show asks for, and whether it means to draw nothing. */
function wishesOfStory(): { size?: { width: number; height: number }; isBlank?: boolean } {
  const channel = (window as any).__STORYBOOK_ADDONS_CHANNEL__;
  const [{ parameters }] = channel.last('storyPrepared');
  const [{ storyGlobals }] = channel.last('globalsUpdated');
  const styles = parameters.viewport.options[storyGlobals.viewport?.value]?.styles;
  return {
    size: styles && { width: parseInt(styles.width), height: parseInt(styles.height) },
    isBlank: parameters.blank,
  };
}

/** Runs in the page before its scripts. React holds back what has suspended behind a timer of up to 300 ms. */
function trackShortTimers(): void {
  const { setTimeout: start, clearTimeout: stop } = window;
  const shortTimers = new Set<number>();
  Object.assign(window, {
    shortTimers,
    setTimeout(run: TimerHandler, delay = 0, ...args: unknown[]) {
      const id = start(run, delay, ...args);
      if (delay <= 300) {
        shortTimers.add(id);
        start(() => shortTimers.delete(id), delay);
      }
      return id;
    },
    clearTimeout(id: number) {
      shortTimers.delete(id);
      stop(id);
    },
  });
}

/** Runs in the page: waits for a few frames with no short timer and no element come or gone. Prices may tick for ever. */
async function settle(): Promise<void> {
  let [quiet, count] = [0, -1];
  for (let frame = 0; quiet < 3 && frame < 60; frame += 1) {
    await new Promise(requestAnimationFrame);
    const now = document.getElementsByTagName('*').length;
    [quiet, count] = [now === count && (window as any).shortTimers.size === 0 ? quiet + 1 : 0, now];
  }
}

/** Runs in the page: is there any text, picture or shape to see? */
function hasDrawn(): boolean {
  return [...document.querySelectorAll('body *')].some((element) => {
    const { width, height } = element.getBoundingClientRect();
    if (width <= 1 || height <= 1) return false;
    const { backgroundColor, backgroundImage, borderTopWidth } = getComputedStyle(element);
    return (
      element.matches('img, svg, canvas') ||
      [...element.childNodes].some((node) => node instanceof Text && node.data.trim()) ||
      backgroundColor !== 'rgba(0, 0, 0, 0)' ||
      backgroundImage !== 'none' ||
      borderTopWidth !== '0px'
    );
  });
}

/** Runs in the page. */
async function seriousFindings(runOnly?: object): Promise<string[]> {
  const { violations } = await (window as any).axe.run(
    { exclude: ['.sb-wrapper', '#storybook-docs'] },
    { resultTypes: ['violations'], iframes: false, ...(runOnly && { runOnly }) },
  );
  return violations
    .filter(({ impact }: any) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }: any) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message ?? ''}`);
}

const about =
  (storyId: string, { brand, theme }: Look) =>
  (fault: string) =>
    `${storyId} (${brand}, ${theme}): ${fault.slice(0, 400)}`;

export async function openStoryPlayer(page: Page): Promise<StoryPlayer> {
  const { url, strays: faults } = await hostStorybook(page);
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
  // Moving things would be measured half-way through a fade.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.addInitScript(trackShortTimers);
  await page.goto(`${url}iframe.html?id=${RESTING_STORY}&globals=a11y.manual:!true`);
  await page.getByRole('status', { name: 'Loading' }).waitFor();
  await page.addScriptTag({ path: AXE });

  const usualSize = page.viewportSize()!;
  let shown = { storyId: RESTING_STORY, look: undefined as Look | undefined };
  const show = async (storyId: string, globals?: Look) => {
    if (globals || storyId !== shown.storyId)
      faults.push(...(await page.evaluate(showStory, { storyId, globals })));
    shown = { storyId, look: globals ?? shown.look };
  };

  // A file that arrives in the last frame has not been drawn yet, so a whole wait must pass without one.
  const comeToRest = async (): Promise<void> => {
    const loadedBefore = loaded;
    await page.evaluate(settle);
    if (requested > loadedBefore) await comeToRest();
  };

  const repaint = (look: Look) =>
    page.evaluate((each) => void Object.assign(document.documentElement.dataset, each), look);

  return {
    async faultsOf(storyId, look, repaints = []) {
      if (look !== shown.look) {
        await show(RESTING_STORY);
        await show(RESTING_STORY, look);
        await expect(
          page.locator(`html[data-brand="${look.brand}"][data-theme="${look.theme}"]`),
        ).toBeAttached();
      }
      await show(storyId);
      const { size, isBlank } = await page.evaluate(wishesOfStory);
      if (size) await page.setViewportSize(size);
      await comeToRest();
      if (!isBlank && !(await page.evaluate(hasDrawn)))
        faults.push('it draws nothing (if that is its point, give it the parameter `blank: true`)');
      const found = [...(await page.evaluate(seriousFindings, undefined)), ...faults.splice(0)].map(
        about(storyId, look),
      );
      for (const other of repaints.filter((each) => each !== look)) {
        await repaint(other);
        await atRest(page);
        found.push(...(await page.evaluate(seriousFindings, COLOUR_RULES)).map(about(storyId, other)));
      }
      if (repaints.length > 0) await repaint(look);
      if (size) await page.setViewportSize(usualSize);
      return found;
    },
  };
}
