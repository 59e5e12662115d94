import type { Locator, Page } from '@playwright/test';
import { atRest } from './axe';

/** Runs in the page. Text that is left out whole, or that a scroll reaches, is not cut. */
function findCutText(): string[] {
  const SLACK = 1.5;
  const isShown = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('.visually-hidden, svg');

  function windowOn(start: Element) {
    const view = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
    const scrolls = { x: false, y: false };
    for (let at: Element | null = start; at && at !== document.body; at = at.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(at);
      scrolls.x ||= /auto|scroll/.test(overflowX);
      scrolls.y ||= /auto|scroll/.test(overflowY);
      const box = at.getBoundingClientRect();
      if (!scrolls.x && overflowX !== 'visible') {
        view.left = Math.max(view.left, box.left);
        view.right = Math.min(view.right, box.right);
      }
      if (!scrolls.y && overflowY !== 'visible') {
        view.top = Math.max(view.top, box.top);
        view.bottom = Math.min(view.bottom, box.bottom);
      }
      if (position === 'fixed') break;
    }
    return view;
  }

  function isCut(text: Text) {
    const range = document.createRange();
    range.selectNode(text);
    const lines = [...range.getClientRects()].filter(({ width }) => width > SLACK);
    const { left, right, top, bottom } = windowOn(text.parentElement!);
    const isSeen = (line: DOMRect) =>
      Math.min(line.right, right) - Math.max(line.left, left) > SLACK &&
      Math.min(line.bottom, bottom) - Math.max(line.top, top) > line.height / 4;
    // A line's box is taller than its letters.
    const sticksOut = (line: DOMRect) =>
      Math.max(left - line.left, line.right - right) > SLACK ||
      Math.max(top - line.top, line.bottom - bottom) > line.height / 4;
    return lines.some(isSeen) && lines.some(sticksOut);
  }

  const pen = document.createElement('canvas').getContext('2d')!;
  function overflows(field: Element, text: string) {
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = getComputedStyle(field);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    return pen.measureText(text).width > room + SLACK;
  }

  // A row off the screen is not laid out, and has a guessed height.
  const layOutAll = new CSSStyleSheet();
  layOutAll.replaceSync('* { content-visibility: visible !important; }');
  document.adoptedStyleSheets.push(layOutAll);

  const cut = new Set<string>();
  const note = (element: Element, text: string) =>
    cut.add(`cut: "${text.trim()}" in ${element.closest('[class]')?.className}`);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (text.data.trim() && isShown(text.parentElement!) && isCut(text)) note(text.parentElement!, text.data);
  }
  for (const field of document.querySelectorAll('select, input:placeholder-shown')) {
    const text =
      field instanceof HTMLSelectElement ? field.selectedOptions[0]?.text : field.getAttribute('placeholder');
    if (text && isShown(field) && overflows(field, text)) note(field, text);
  }
  document.adoptedStyleSheets.pop();
  return [...cut];
}

/** Runs in the page. */
function findCovered(elements: Element[], mayScroll: boolean): string[] {
  const INSET = 3;
  function barOver(element: Element, x: number, y: number) {
    for (let at = document.elementFromPoint(x, y); at && !at.contains(element); at = at.parentElement)
      if (/fixed|sticky/.test(getComputedStyle(at).position) && !element.contains(at)) return at;
    return undefined;
  }
  function faultOf(element: Element) {
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    if (top < -1 || left < -1 || bottom > innerHeight + 1 || right > innerWidth + 1) return 'off the screen';
    const bar = [left + INSET, left + width / 2, right - INSET]
      .flatMap((x) => [top + INSET, top + height / 2, bottom - INSET].map((y) => barOver(element, x, y)))
      .find(Boolean);
    return bar && `under ${bar.className}`;
  }

  const [x, y] = [scrollX, scrollY];
  const panel = [...document.querySelectorAll('[role$=dialog]')].at(-1);
  const findings = elements
    .filter((element) => element.checkVisibility() && element.clientHeight > 1)
    .filter((element) => !element.closest('.visually-hidden') && (!panel || panel.contains(element)))
    .flatMap((element) => {
      if (mayScroll && faultOf(element)) element.scrollIntoView({ block: 'center', behavior: 'instant' });
      const fault = faultOf(element);
      return fault ? `${fault}: "${element.textContent!.trim() || element.className}"` : [];
    });
  scrollTo(x, y);
  return findings;
}

/** Each text that an ellipsis, a clamp or the edge of its box cuts short. */
export async function cutText(page: Page): Promise<string[]> {
  await atRest(page);
  return page.evaluate(findCutText);
}

/** Each of these that is not wholly on the screen as it stands, or lies under a bar. Under an open panel, nothing counts. */
export async function outOfView(elements: Locator): Promise<string[]> {
  await atRest(elements.page());
  return elements.evaluateAll(findCovered, false);
}

/** Each of these that is still out of view after scrolling to it. */
export const outOfReach = (elements: Locator): Promise<string[]> => elements.evaluateAll(findCovered, true);
