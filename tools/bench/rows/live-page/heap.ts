import { setTimeout as pause } from 'node:timers/promises';
import type { Figure, Run } from '../../row';
import { tapPrice } from './phone';
import { type LivePage, MIDDLE_CELL } from './site';
import type { Tab } from './tab';

const STRETCH_MS = 30_000;
/** What counts as flat: the end of the run over its start. */
const MAX_GROWTH = 1.05;

interface Held {
  scriptMb: number;
  /** What the browser keeps for the page: nodes, styles, layout and animations. */
  browserMb: number;
  nodes: number;
  listeners: number;
}

async function held({ send }: Tab): Promise<Held> {
  // What the first collection frees in one heap lets the second free more in the other.
  await send('HeapProfiler.collectGarbage');
  await send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await send('Memory.getDOMCounters');
  return {
    scriptMb: usedSize / 1e6,
    browserMb: embedderHeapUsedSize / 1e6,
    nodes,
    listeners: jsEventListeners,
  };
}

/** Counts what the page holds every 30 s, and sets the last three counts beside the first three. */
export async function measureHeap(page: LivePage, minutes: number, { progress }: Run): Promise<Figure[]> {
  const counts: Held[] = [];
  for (let stretch = 0; stretch <= (minutes * 60_000) / STRETCH_MS; stretch++) {
    await page.underLoad(() => Promise.all([pause(STRETCH_MS), tapPrice(page.tab, MIDDLE_CELL)]));
    const count = await held(page.tab);
    counts.push(count);
    progress(`${(stretch * STRETCH_MS) / 60_000} min: ${count.scriptMb.toFixed(2)} MB, ${count.nodes} nodes`);
  }
  const compared = Math.min(3, Math.floor(counts.length / 2));
  const figure = (what: string, unit: string, part: keyof Held): Figure => ({
    what: `${what} after ${minutes} min, beside the start`,
    unit,
    ours: counts.slice(-compared).map((count) => count[part]),
    baseline: counts.slice(0, compared).map((count) => count[part]),
    reach: { of: 'times', atMost: MAX_GROWTH },
  });
  return [
    figure('JavaScript heap', 'MB', 'scriptMb'),
    figure("The browser's own heap", 'MB', 'browserMb'),
    figure('DOM nodes', '', 'nodes'),
    figure('Event listeners', '', 'listeners'),
  ];
}
