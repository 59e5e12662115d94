import { rowsOf } from '@pavilion/database';
import { consumeSettledWagers } from '@pavilion/ledger';
import type { Cancel } from '@pavilion/scheduling';
import { sql } from 'kysely';
import { expireClaims, stopClaimsOnBreak } from '../claims/end-claims';
import type { BonusContext } from '../context';
import { CONSUMER, countWagers } from './count-wagers';

const BUSY_MS = 1000;
const IDLE_MS = 5000;
const STAYS_BUSY_MS = 30_000;
const BREAK_CHECK_MS = 60_000;
const MAX_PAGES_PER_RUN = 20;
const FULL_PAGE = 1000;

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
    // One read, so that an idle server writes nothing.
    const [work] = await rowsOf(
      database.db,
      sql<{ hasWagers: boolean; hasExpiries: boolean }>`
        select exists (select from settled_wagers where position is null)
            or coalesce((select max(position) from settled_wagers), 0)
              > coalesce((select position from wager_cursors where consumer = ${CONSUMER}), 0) as "hasWagers",
          exists (select from bonus_claims where status = 'active' and expires_at <= ${clock.date()}) as "hasExpiries"`,
    );
    if (work?.hasWagers || work?.hasExpiries) busyUntil = clock.now() + STAYS_BUSY_MS;
    for (let page = 0; work?.hasWagers && page < MAX_PAGES_PER_RUN; page++) {
      const count = await consumeSettledWagers(database, CONSUMER, (tx, wagers) =>
        countWagers(context, tx, wagers),
      );
      // A short page was the last. Under steady play, waiting for an empty one would never end.
      if (count < FULL_PAGE) break;
    }
    if (work?.hasExpiries) await expireClaims(context);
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
