import { setTimeout as pause } from 'node:timers/promises';
import { alternate, type Figure } from '../../row';
import { median } from '../../statistics';
import { countRedraws, tapPrice } from './phone';
import { type LivePage, MIDDLE_CELL } from './site';
import { traceTasks } from './tasks';

const TRACED_MS = 5000;
const TAPS = 6;
const LONG_TASK_MS = 50;
/** Above what taking one message costs. */
const SMALL_TASK_MS = 5;
/** The last flash has faded by then. */
const SETTLING_MS = 2200;

interface Sample {
  tasks: number[];
  elapsedMs: number;
  redraws: number;
  tapMs: number;
}

const percentShort = (tasks: readonly number[]): number =>
  100 - (100 * tasks.filter((ms) => ms >= LONG_TASK_MS).length) / Math.max(1, tasks.length);

async function sample({ tab }: LivePage): Promise<Sample> {
  let redraws = 0;
  const traced = await traceTasks(tab, async () => {
    const stopCounting = await countRedraws(tab, MIDDLE_CELL);
    await pause(TRACED_MS);
    redraws = await stopCounting();
  });
  const taps: number[] = [];
  while (taps.length < TAPS) taps.push(await tapPrice(tab, MIDDLE_CELL + (taps.length % 4)));
  return { ...traced, redraws, tapMs: median(taps) };
}

export async function measureResponsiveness(name: string, page: LivePage, rounds: number): Promise<Figure[]> {
  // Unmeasured, while the JavaScript is compiled.
  await page.underLoad(() => sample(page));
  const { ours, baseline } = await alternate(rounds, {
    ours: () => page.underLoad(() => sample(page)),
    baseline: () => pause(SETTLING_MS).then(() => sample(page)),
  });
  const figure = (what: string, unit: string, read: (each: Sample) => number): Figure => ({
    what: `${name}, ${what}`,
    unit,
    ours: ours.map(read),
    baseline: baseline.map(read),
  });
  return [
    {
      ...figure(`tasks under ${LONG_TASK_MS} ms`, '%', ({ tasks }) => percentShort(tasks)),
      reach: { of: 'value', atLeast: 99 },
    },
    figure(`the same among tasks over ${SMALL_TASK_MS} ms`, '%', ({ tasks }) =>
      percentShort(tasks.filter((ms) => ms > SMALL_TASK_MS)),
    ),
    figure('longest task', 'ms', ({ tasks }) => tasks.reduce((a, b) => Math.max(a, b), 0)),
    figure(
      'main thread busy',
      '%',
      ({ tasks, elapsedMs }) => (100 * tasks.reduce((a, b) => a + b, 0)) / elapsedMs,
    ),
    figure(
      'redraws of a market on screen',
      'a second',
      ({ redraws, elapsedMs }) => (1000 * redraws) / elapsedMs,
    ),
    { ...figure('tap to open the slip', 'ms', ({ tapMs }) => tapMs), reach: { of: 'times', atMost: 1.5 } },
  ];
}
