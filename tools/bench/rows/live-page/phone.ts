import { setTimeout as pause } from 'node:timers/promises';
import type { Tab } from './tab';

const SLIP = `document.querySelector('[role=dialog] input')`;
/** The cells of best prices. Deeper ones are no tab stop. */
const BEST_CELLS = `[...document.querySelectorAll('main button:is([aria-label^="Back "], [aria-label^="Lay "]):not([tabindex])')]`;
const ODDS_SHOWN = `${BEST_CELLS}.map((cell) => cell.children[cell.children.length - 2]?.textContent)`;

const COUNT_CHANGES = `
  window.changesReceived = 0;
  window.WebSocket = class extends WebSocket {
    set onmessage(listener) {
      super.onmessage = (event) => {
        for (const [, from, seq] of event.data.matchAll(/"from":(\\d+),"seq":(\\d+)/g))
          changesReceived += seq - from;
        listener(event);
      };
    }
  };`;

/** From the finger's lifting, so with the wait for the main thread, to the end of the first frame that has the slip. */
const TIME_NEXT_TAP = `void (window.tapMs = new Promise((resolve, reject) => {
  const timer = setTimeout(() => reject(new Error('The tap opened no slip')), 10000);
  addEventListener('pointerup', ({ timeStamp }) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => (clearTimeout(timer), port1.close(), resolve(performance.now() - timeStamp));
    const look = () => (${SLIP} ? port2.postMessage(null) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  }, { once: true, capture: true });
}))`;

export async function openOnPhone(tab: Tab, url: string, token: string): Promise<void> {
  await tab.send('Emulation.setDeviceMetricsOverride', {
    width: 360,
    height: 740,
    deviceScaleFactor: 2,
    mobile: true,
  });
  await tab.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  await tab.send('Page.enable');
  const auth = JSON.stringify({ token: JSON.stringify(token) });
  const source = `${COUNT_CHANGES} localStorage.auth ??= ${JSON.stringify(auth)};`;
  await tab.send('Page.addScriptToEvaluateOnNewDocument', { source });
  await tab.send('Page.navigate', { url });
  await tab.waitFor(`document.querySelector('[data-testid=balance]')`);
}

export const changesReceived = (tab: Tab): Promise<number> => tab.evaluate('changesReceived');

/** Counts how often the market around that cell is drawn anew, until the returned function is called. */
export async function countRedraws(tab: Tab, index: number): Promise<() => Promise<number>> {
  await tab.evaluate(`
    window.redraws = 0;
    window.watcher = new MutationObserver(() => redraws++);
    watcher.observe(${BEST_CELLS}[${index}].closest('article, section'), { subtree: true, characterData: true })`);
  return () => tab.evaluate('watcher.disconnect(), redraws');
}

/** Scrolls to a market, so that prices fill the screen. */
export async function scrollToCell(tab: Tab, index: number): Promise<void> {
  // Cards take their true height only as they come near the screen.
  for (let times = 0; times < 3; times++) {
    await tab.evaluate(`${BEST_CELLS}[${index}].scrollIntoView({ block: 'center' })`);
    await pause(300);
  }
}

/** Waits until the page holds exactly these best odds. */
export async function expectOdds(tab: Tab, odds: readonly string[]): Promise<void> {
  await tab.waitFor(`${ODDS_SHOWN}.join() === '${odds.join()}'`).catch((cause: unknown) => {
    throw new Error('The page does not show the last prices', { cause });
  });
}

/** Taps a price, and closes the slip again. Answers how many ms the slip took to show. */
export async function tapPrice(tab: Tab, index: number): Promise<number> {
  const point = await tab.evaluate<{ x: number; y: number }>(
    `(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))(${BEST_CELLS}[${index}].getBoundingClientRect())`,
  );
  await tab.evaluate(TIME_NEXT_TAP);
  // A finger does not wait for the page, nor fall in step with its batches of prices.
  await pause(200 + Math.random() * 100);
  const down = tab.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point] });
  await pause(60);
  await Promise.all([down, tab.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })]);
  const tapMs = await tab.evaluate<number>('tapMs');
  await pause(200);
  await tab.evaluate(`document.querySelector('[data-scrim]').click()`);
  await tab.waitFor(`!${SLIP}`);
  await pause(300);
  return tapMs;
}
