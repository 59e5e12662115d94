import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { entriesOf, hostBuild, openStoryWindow } from '@pavilion/storybook';
import type { Page } from '@playwright/test';
import { atRest, COLOUR_RULES } from '../support/axe';

export const FOLDER = resolve(
  import.meta.dirname,
  '../../../..',
  process.env.PAVILION_DIST || 'dist',
  'storybook',
);
const AXE = createRequire(import.meta.resolve('@axe-core/playwright')).resolve('axe-core/axe.min.js');

interface Look {
  brand: string;
  theme: string;
}

export interface StoryPlayer {
  /** Shows a story or a docs page and returns what is wrong with it, and with its colours in the `repaints`. */
  faultsOf(id: string, look: Look, repaints?: Look[]): Promise<string[]>;
}

export const hostStorybook = (page: Page) => hostBuild(page, FOLDER);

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

/** Runs in the page: the stories that its links lead to, and whether it tells of a failure. */
function readPage(): { links: string[]; hasAlert: boolean } {
  const links = [...document.querySelectorAll<HTMLAnchorElement>('a[href*="?path=/story/"]')];
  return {
    links: links.map(({ href }) => href.split('/story/')[1]!),
    hasAlert: document.querySelector('#storybook-root [role=alert]') !== null,
  };
}

/** Runs in the page: has axe measure the contrast of one text of each kind, and not of every row of a list. */
function sampleTexts(): void {
  const seen = new Set<string>();
  (function visit(element: Element, behind: string) {
    const { color, backgroundColor, opacity, fontSize } = getComputedStyle(element);
    const place = [
      behind,
      element.getAttribute('class'),
      backgroundColor,
      opacity,
      element.matches(':disabled, [aria-disabled=true]'),
    ].join();
    const kind = [place, element.tagName, color, fontSize].join();
    const hasText =
      element.matches('input, select, textarea') ||
      [...element.childNodes].some((node) => node instanceof Text && /[\p{L}\d]/u.test(node.data));
    const isSample = hasText && !seen.has(kind) && element.checkVisibility();
    if (isSample) seen.add(kind);
    element.toggleAttribute('data-sample', isSample);
    for (const child of element.children) visit(child, place);
  })(document.body, '');
  (window as any).axe.configure({ rules: [{ id: 'color-contrast', selector: '[data-sample]' }] });
}

/** Runs in the page. Storybook's own blocks are left out of a docs page, and its stories are checked by themselves. */
async function seriousFindings(runOnly?: object): Promise<string[]> {
  // Hundreds of these pile up, and axe would read them all for each story.
  document.querySelectorAll('link[rel=modulepreload]').forEach((link) => link.remove());
  const { violations } = await (window as any).axe.run(
    { exclude: ['.sb-wrapper', '.sbdocs-preview', '.docblock-argstable'] },
    {
      resultTypes: ['violations'],
      iframes: false,
      preload: false,
      selectors: false,
      // These two are slow, and never serious.
      ...(runOnly
        ? { runOnly }
        : { rules: { region: { enabled: false }, 'aria-allowed-role': { enabled: false } } }),
    },
  );
  return violations
    .filter(({ impact }: any) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }: any) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message ?? ''}`);
}

const about =
  (id: string, { brand, theme }: Look) =>
  (fault: string) =>
    `${id} (${brand}, ${theme}): ${fault.slice(0, 400)}`;

export async function openStoryPlayer(page: Page): Promise<StoryPlayer> {
  const storyWindow = await openStoryWindow(page, FOLDER);
  await page.addScriptTag({ path: AXE });
  // Nobody looks at the pixels, and drawing them is much of the work. Layout and styles stay as they are.
  await page.addStyleTag({ content: 'html { clip-path: polygon(0 0); }' });
  const ids = entriesOf(FOLDER).map(({ id }) => id);
  const leadsNowhere = (link: string) => !ids.some((id) => id === link || id.startsWith(`${link}--`));
  const repaint = (look: Look) =>
    page.evaluate((each) => void Object.assign(document.documentElement.dataset, each), look);
  let chosen: Look | undefined;

  return {
    async faultsOf(id, look, repaints = []) {
      if (look !== chosen) await storyWindow.choose((chosen = look));
      const { faults, isBlank } = await storyWindow.show({
        id,
        type: id.endsWith('--docs') ? 'docs' : 'story',
      });
      if (!isBlank && !(await page.evaluate(hasDrawn)))
        faults.push('it draws nothing (if that is its point, give it the parameter `blank: true`)');
      const { links, hasAlert } = await page.evaluate(readPage);
      faults.push(...links.filter(leadsNowhere).map((link) => `a link to ${link}, which is no story`));
      const state = /^back-office-.*--(empty|failed)$/.exec(id)?.[1];
      if (state && hasAlert !== (state === 'failed')) faults.push(`it does not look ${state}`);
      if (!process.env.PAVILION_FULL) await page.evaluate(sampleTexts);
      const found = [...(await page.evaluate(seriousFindings, undefined)), ...faults].map(about(id, look));
      for (const other of repaints.filter((each) => each !== look)) {
        await repaint(other);
        await atRest(page);
        found.push(...(await page.evaluate(seriousFindings, COLOUR_RULES)).map(about(id, other)));
      }
      if (repaints.length > 0) await repaint(look);
      return found;
    },
  };
}
