import { catchUpOnWagers } from '@pavilion/ledger';
import type { Cancel } from '@pavilion/scheduling';
import { expireClaims, stopClaimsOnBreak } from '../claims/end-claims';
import type { BonusContext } from '../context';
import { CONSUMER, countWagers } from './count-wagers';

const BUSY_MS = 1000;
const IDLE_MS = 5000;
const STAYS_BUSY_MS = 30_000;
const BREAK_CHECK_MS = 60_000;
const MAX_PAGES_PER_RUN = 20;

export interface Sweeper {
  /** Counts what has been settled and expires what is due. Any number of nodes may do so at once. */
  catchUp(): Promise<void>;
  start(): void;
  stop(): void;
}

export function createSweeper(context: BonusContext): Sweeper {
  const { database, clock, jobs } = context.platform;
  let busyUntil = 0;
  let cancelSweep: Cancel | undefined;
  let cancelBreakCheck: Cancel | undefined;

  async function catchUp(): Promise<void> {
    const hadWagers = await catchUpOnWagers(
      database,
      CONSUMER,
      (tx, wagers) => countWagers(context, tx, wagers),
      MAX_PAGES_PER_RUN,
    );
    if ((await expireClaims(context)) || hadWagers) busyUntil = clock.now() + STAYS_BUSY_MS;
  }

  function schedule(): void {
    cancelSweep = jobs.after('count wagers for bonuses', clock.now() < busyUntil ? BUSY_MS : IDLE_MS, () =>
      catchUp().finally(() => cancelSweep && schedule()),
    );
  }

  return {
    catchUp,
    start() {
      schedule();
      cancelBreakCheck = jobs.every('stop the bonuses of players on a break', BREAK_CHECK_MS, () =>
        stopClaimsOnBreak(context),
      );
    },
    stop() {
      cancelSweep?.();
      cancelBreakCheck?.();
      cancelSweep = undefined;
    },
  };
}
