import { setTimeout as pause } from 'node:timers/promises';
import { alternate, type Figure, figuresFrom } from '../../row';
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

const percentBusy = ({ tasks, elapsedMs }: Sample): number =>
  (100 * tasks.reduce((a, b) => a + b, 0)) / elapsedMs;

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
  const samples = await alternate(rounds, {
    ours: () => page.underLoad(() => sample(page)),
    baseline: () => pause(SETTLING_MS).then(() => sample(page)),
  });
  const figure = figuresFrom(samples);
  return [
    figure(`tasks under ${LONG_TASK_MS} ms`, '%', ({ tasks }) => percentShort(tasks), {
      of: 'value',
      atLeast: 99,
    }),
    figure(`the same among tasks over ${SMALL_TASK_MS} ms`, '%', ({ tasks }) =>
      percentShort(tasks.filter((ms) => ms > SMALL_TASK_MS)),
    ),
    figure('longest task', 'ms', ({ tasks }) => tasks.reduce((a, b) => Math.max(a, b), 0)),
    figure('main thread busy', '%', percentBusy),
    figure('redraws of a market on screen', 'a second', (each) => (1000 * each.redraws) / each.elapsedMs),
    figure('tap to open the slip', 'ms', ({ tapMs }) => tapMs, { of: 'times', atMost: 1.5 }),
  ].map((each) => ({ ...each, what: `${name}, ${each.what}` }));
}
