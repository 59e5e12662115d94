import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE_MS } from '@pavilion/contract';
import { type Figure, figuresFrom, type Reach, type Run } from '../../row';
import { tapPrice } from './phone';
import { type LivePage, MIDDLE_CELL } from './site';
import type { Tab } from './tab';

const STRETCH_MS = 30_000;
/** What counts as flat: the end of the run over its start. */
const FLAT: Reach = { of: 'times', atMost: 1.05 };

interface Held {
  scriptMb: number;
  /** What the browser keeps for the page: nodes, styles, layout and animations. */
  browserMb: number;
  nodes: number;
  listeners: number;
}

const PARTS: [what: string, unit: string, part: keyof Held][] = [
  ['JavaScript heap', 'MB', 'scriptMb'],
  ["The browser's own heap", 'MB', 'browserMb'],
  ['DOM nodes', '', 'nodes'],
  ['Event listeners', '', 'listeners'],
];

async function held({ send }: Tab): Promise<Held> {
  // What the first collection frees in one heap lets the second free more in the other.
  await send('HeapProfiler.collectGarbage');
  await send('HeapProfiler.collectGarbage');
  const { usedSize, embedderHeapUsedSize } = await send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await send('Memory.getDOMCounters');
  return { scriptMb: usedSize / 1e6, browserMb: embedderHeapUsedSize / 1e6, nodes, listeners };
}

/** Counts what the page holds every 30 s, and sets the last three counts beside the first three. */
export async function measureHeap(page: LivePage, minutes: number, { progress }: Run): Promise<Figure[]> {
  const counts: Held[] = [];
  for (let stretch = 0; stretch <= (minutes * MINUTE_MS) / STRETCH_MS; stretch++) {
    await page.underLoad(() => Promise.all([pause(STRETCH_MS), tapPrice(page.tab, MIDDLE_CELL)]));
    const count = await held(page.tab);
    counts.push(count);
    progress(
      `${(stretch * STRETCH_MS) / MINUTE_MS} min: ${count.scriptMb.toFixed(2)} MB, ${count.nodes} nodes`,
    );
  }
  const compared = Math.min(3, Math.floor(counts.length / 2));
  const figure = figuresFrom({ ours: counts.slice(-compared), baseline: counts.slice(0, compared) });
  return PARTS.map(([what, unit, part]) =>
    figure(`${what} after ${minutes} min, beside the start`, unit, (count) => count[part], FLAT),
  );
}
