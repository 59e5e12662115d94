import type { Logger } from '@pavilion/runtime';
import type { Cancel, Clock } from './clock';

export interface Jobs {
  after(name: string, delayMs: number, task: () => Promise<unknown>): Cancel;
  /** Waits `intervalMs` before the first run and after each one, so runs never overlap. */
  every(name: string, intervalMs: number, task: () => Promise<unknown>): Cancel;
  /** Cancels what is scheduled and waits for what is running. */
  stop(): Promise<void>;
}

export function createJobs(clock: Clock, log: Logger): Jobs {
  const scheduled = new Set<Cancel>();
  const running = new Set<Promise<unknown>>();
  let isStopped = false;

  const after: Jobs['after'] = (name, delayMs, task) => {
    if (isStopped) return () => undefined;
    const cancel = clock.schedule(delayMs, async () => {
      scheduled.delete(cancel);
      const run = Promise.resolve()
        .then(task)
        .catch((error: unknown) => log.error({ err: error, job: name }, 'job failed'));
      running.add(run);
      await run;
      running.delete(run);
    });
    scheduled.add(cancel);
    return () => {
      scheduled.delete(cancel);
      cancel();
    };
  };

  return {
    after,
    every(name, intervalMs, task) {
      let isCancelled = false;
      const runAndRepeat = async (): Promise<void> => {
        try {
          await task();
        } finally {
          if (!isCancelled) cancelNext = after(name, intervalMs, runAndRepeat);
        }
      };
      let cancelNext = after(name, intervalMs, runAndRepeat);
      return () => {
        isCancelled = true;
        cancelNext();
      };
    },
    async stop() {
      isStopped = true;
      for (const cancel of scheduled) cancel();
      await Promise.all(running);
    },
  };
}
