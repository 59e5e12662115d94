import { once } from 'node:events';
import type { Tab } from './tab';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds, as `dur` is. */
  ts: number;
  dur?: number;
}

const MARK = 'traced';

/** The length in ms of each task that the page's main thread began in that time, as Chromium traced it. */
export async function traceTasks(
  tab: Tab,
  during: () => Promise<unknown>,
): Promise<{ tasks: number[]; elapsedMs: number }> {
  const trace: TraceEvent[] = [];
  const keep = ({ value }: { value: TraceEvent[] }): void =>
    void trace.push(...value.filter(({ name }) => name === 'RunTask' || name === MARK));
  tab.events.on('Tracing.dataCollected', keep);
  await tab.send('Tracing.start', {
    traceConfig: { includedCategories: ['blink.user_timing', 'disabled-by-default-devtools.timeline'] },
  });
  await tab.evaluate(`void performance.mark('${MARK}')`);
  await during();
  await tab.evaluate(`void performance.mark('${MARK}')`);
  const [[{ dataLossOccurred }]] = (await Promise.all([
    once(tab.events, 'Tracing.tracingComplete'),
    tab.send('Tracing.end'),
  ])) as [[{ dataLossOccurred: boolean }], unknown];
  tab.events.off('Tracing.dataCollected', keep);

  const [first, last] = trace.filter(({ name }) => name === MARK).sort((a, b) => a.ts - b.ts);
  if (!first || !last || dataLossOccurred) throw new Error('The trace is not whole');
  const tasks = trace
    .filter(({ pid, tid, ts }) => pid === first.pid && tid === first.tid && ts > first.ts && ts < last.ts)
    .flatMap(({ dur }) => (dur === undefined ? [] : dur / 1000));
  return { tasks, elapsedMs: (last.ts - first.ts) / 1000 };
}
