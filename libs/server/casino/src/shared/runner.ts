import { type Cancel, type Lease, LeaseLostError } from '@pavilion/scheduling';
import type { CasinoContext } from '../context';
import type { SharedGame } from '../games/own-games';
import { advance } from './advance';
import type { Announcer } from './announcer';
import { busyGames } from './watches';

const LEASE_MS = 6000;
/** How often the lease is renewed, another node's is tried, or a failed step is taken again. */
const BEAT_MS = 2000;
/** More than any one moment calls for: a takeover, a settlement, a new chain and a new round. */
const MAX_STEPS_AT_ONCE = 6;

export interface Runner {
  /** Runs the game, or stands by for the node that does, until it is idle. An idle game has no timer. */
  wake(): Promise<void>;
  stop(): Promise<void>;
}

export function createRunner(context: CasinoContext, game: SharedGame, announcer: Announcer): Runner {
  const { clock, database, jobs, leases, log } = context.platform;
  const name = `casino:${game.id}`;
  let lease: Lease | null = null;
  let renewedAt = 0;
  let timer: Cancel | null = null;
  let turns = Promise.resolve();

  async function holdLease(): Promise<Lease | null> {
    if (lease && clock.now() - renewedAt < BEAT_MS) return lease;
    renewedAt = clock.now();
    if (!lease || !(await leases.renew(lease, LEASE_MS))) lease = await leases.acquire(name, LEASE_MS);
    return lease;
  }

  async function release(): Promise<void> {
    const held = lease;
    lease = null;
    if (held) await leases.release(held);
  }

  /** Gives the time of the next turn. */
  async function work(): Promise<number | null> {
    const held = await holdLease();
    if (!held)
      return (await busyGames(database.db, clock.date())).includes(game.id) ? clock.now() + BEAT_MS : null;
    for (let step = 0; step < MAX_STEPS_AT_ONCE; step++) {
      const { dueAt, news } = await advance(context, game, held);
      if (news) await announcer[news]();
      if (dueAt === null) return release().then(() => null);
      if (dueAt > clock.now()) return Math.min(dueAt, renewedAt + BEAT_MS);
    }
    return clock.now();
  }

  async function takeTurn(): Promise<void> {
    if (timer) return;
    const nextAt = await work().catch((error: unknown) => {
      if (error instanceof LeaseLostError) lease = null;
      else log.error({ err: error, game: game.id }, 'a shared round could not be advanced');
      return clock.now() + BEAT_MS;
    });
    if (nextAt === null) return;
    timer = jobs.after(name, nextAt - clock.now(), () => {
      timer = null;
      return wake();
    });
  }

  // Queued, so that a watcher who comes just as the game goes idle is not missed.
  const wake = (): Promise<void> => (turns = turns.then(takeTurn));
  return { wake, stop: () => turns.then(release) };
}
