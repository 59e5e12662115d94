import { type Cancel, type Lease, LeaseLostError } from '@pavilion/scheduling';
import { FeedRun, LEASE_MS, RETRY_MS } from './feed-run';
import { recover, type FeedContext } from './recover';

export const FEEDS_LEASE = 'feeds';

const STANDBY_MS = 2_000;
const MAX_REST_MS = 1_000;

export interface Feeds {
  /** Resolves once the first matches are listed and open, or at once if another node holds the lease. */
  start(): Promise<void>;
  /** Waits for the write in hand, and gives up the lease. */
  stop(): Promise<void>;
}

/** One pass at a time, so that a slow database gets fewer updates and never a queue of them. */
export function createFeedRunner(context: FeedContext): Feeds {
  const { clock, jobs, leases, log } = context.platform;
  const stopping = new AbortController();
  let lease: Lease | null = null;
  let run: FeedRun | null = null;
  let pass: Promise<unknown> = Promise.resolve();
  let cancelNext: Cancel | undefined;

  async function work(): Promise<number> {
    lease ??= await leases.acquire(FEEDS_LEASE, LEASE_MS);
    if (!lease) return STANDBY_MS;
    run ??= new FeedRun(context, lease, new Set(await recover(context, lease)));
    const startedAt = clock.now();
    const nextAt = await run.catchUp(stopping.signal);
    // Resting as long as the pass took leaves the database free for bets.
    return Math.max(nextAt - clock.now(), Math.min(clock.now() - startedAt, MAX_REST_MS));
  }

  function afterFailure(error: unknown): number {
    if (!(error instanceof LeaseLostError)) {
      log.error({ err: error }, 'the feeds could not be updated');
      return RETRY_MS;
    }
    log.warn('another node has taken over the feeds');
    run?.end();
    lease = run = null;
    return STANDBY_MS;
  }

  function scheduleNext(delayMs: number): void {
    if (stopping.signal.aborted) return;
    cancelNext = jobs.after('feeds', delayMs, () => (pass = work().catch(afterFailure).then(scheduleNext)));
  }

  return {
    async start() {
      const first = work().then(scheduleNext);
      pass = first.catch(() => undefined);
      await first;
    },
    async stop() {
      stopping.abort();
      cancelNext?.();
      await pass;
      run?.end();
      if (lease) await leases.release(lease);
      lease = run = null;
    },
  };
}
