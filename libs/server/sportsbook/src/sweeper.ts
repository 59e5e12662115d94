import { releaseDueBets } from './bets/release';
import { releaseDueCashOuts } from './cash-out/release-cash-outs';
import type { Context } from './context';
import { payQueuedBets } from './settlement/pay';
import { decideDueEvent, hearMatchResults } from './settlement/results';
import { tablesOf } from './tables';

const BUSY_SWEEP_MS = 1000;
const IDLE_SWEEP_MS = 30_000;

export interface Sweeper {
  start(): Promise<void>;
  /** Hears of a slip or a cash out that this node took, with each of its delays. */
  expect(delaysMs: readonly number[]): void;
}

/** Picks up timed work from the rows: every second while any bet is open, and otherwise twice a minute. */
export function createSweeper(context: Context): Sweeper {
  const { database, clock, jobs, log } = context.platform;
  let isWatching = false;
  let slipsTaken = 0;
  let isReleasing = false;

  async function release(): Promise<void> {
    if (isReleasing) return;
    isReleasing = true;
    try {
      while ((await releaseDueBets(context)) || (await releaseDueCashOuts(context)));
    } finally {
      isReleasing = false;
    }
  }

  async function sweep(): Promise<boolean> {
    const work = await tablesOf(database.db)
      .selectNoFrom(({ exists, selectFrom }) => [
        exists(selectFrom('sportsbook_bets').where('settled_at', 'is', null)).as('isOpen'),
        exists(selectFrom('sportsbook_bets').where('status', '=', 'pending')).as('isPending'),
        exists(selectFrom('sportsbook_cash_outs').where('status', '=', 'pending')).as('isCashingOut'),
        exists(selectFrom('sportsbook_draws').where('due_at', '<=', clock.date())).as('isDrawDue'),
      ])
      .executeTakeFirstOrThrow();
    if (work.isPending || work.isCashingOut) await release();
    if (work.isDrawDue) while (await decideDueEvent(context));
    while (await hearMatchResults(context));
    while (await payQueuedBets(context));
    return Boolean(work.isOpen || work.isCashingOut);
  }

  function watch(): void {
    if (isWatching) return;
    isWatching = true;
    const stop = jobs.every('settle sportsbook bets', BUSY_SWEEP_MS, async () => {
      const takenBefore = slipsTaken;
      if ((await sweep()) || slipsTaken !== takenBefore) return;
      isWatching = false;
      stop();
    });
  }

  async function look(): Promise<void> {
    if (!isWatching && (await sweep())) watch();
  }

  return {
    async start() {
      // A bet that cannot be paid must not keep the server from starting.
      await look().catch((error: unknown) =>
        log.error({ err: error }, 'sportsbook bets could not be settled'),
      );
      jobs.every('look for sportsbook bets', IDLE_SWEEP_MS, look);
    },
    expect(delaysMs) {
      slipsTaken += 1;
      for (const delayMs of new Set(delaysMs))
        if (delayMs > 0) jobs.after('release sportsbook bets', delayMs, release);
      watch();
    },
  };
}
