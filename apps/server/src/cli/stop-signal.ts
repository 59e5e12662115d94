import type { Logger } from '@pavilion/runtime';

const STOP_DEADLINE_MS = 15_000;

/** Resolves at the first signal to stop. If the process is still there after the deadline, it is killed. */
export function stopRequested(log: Logger): Promise<string> {
  function kill(): void {
    log.error(`still not stopped after ${STOP_DEADLINE_MS / 1000} s, so ending now`);
    // Whatever was acknowledged is committed. `process.exit` would wait for a thread that is stuck on a disk.
    process.kill(process.pid, 'SIGKILL');
  }
  const requested = new Promise<string>((resolve) => {
    // Listeners stay on, because npm and the terminal may each send the signal.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.on(signal, () => resolve(signal));
  });
  void requested.then(() => setTimeout(kill, STOP_DEADLINE_MS).unref());
  return requested;
}
