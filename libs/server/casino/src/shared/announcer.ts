import { sharedChannel } from '@pavilion/contract/casino';
import { poolOf, toChannel } from '@pavilion/push';
import type { CasinoContext } from '../context';
import type { SharedGame } from '../games/own-games';
import { readPublicState } from './public-state';

const BETS_EVERY_MS = 250;

/** Tells a game's channel of a change that has been committed. */
export interface Announcer {
  phase(): Promise<void>;
  /** Gathered, so that a rush of bets makes four messages a second. */
  bets(): void;
  time(): void;
}

export function createAnnouncer(context: CasinoContext, game: SharedGame): Announcer {
  const { clock, jobs, push } = context.platform;
  const channel = sharedChannel(game.id);
  let isWaiting = false;

  async function sendState(): Promise<void> {
    const stateFor = await readPublicState(context, game);
    const brands = context.brands.inPlay().filter(({ features }) => features.includes('casino'));
    for (const pool of new Set(brands.map(poolOf))) toChannel(push, { channel, pool }, stateFor(pool));
  }

  return {
    phase: sendState,
    time: () => toChannel(push, { channel }, { now: clock.now() }),
    bets() {
      if (isWaiting) return;
      isWaiting = true;
      jobs.after(`${channel} bets`, BETS_EVERY_MS, () => {
        isWaiting = false;
        return sendState();
      });
    },
  };
}
