import type { SharedRound } from '@pavilion/contract/casino';
import { msToReach } from '@pavilion/fairness';
import { useReducer } from 'react';
import { useReducedMotion } from '../../frame';
import { useFrames, useSampled } from '../../tables/felt/motion';
import { type ServerClock, serverNow } from '../../tables/shared/use-shared-game';

/** The server tells the time each second. Without it for this long, the jet may well have gone. */
const TRUSTED_MS = 2500;
const STILL_STEP_MS = 250;

/** How long the jet has flown, drawn afresh each frame. It never runs far beyond what the server has confirmed. */
export function useFlightTime(
  round: SharedRound<number>,
  clock: ServerClock,
): { elapsedMs: number; isStale: boolean } {
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);
  const isStill = useReducedMotion();
  const isFlying = round.phase === 'running';
  const [now, limit] = [serverNow(clock), clock.heardAt + TRUSTED_MS];
  const isStale = isFlying && now > limit;
  useFrames(isFlying && !isStill && !isStale, redraw);
  useSampled(isFlying && isStill, () => Math.floor(performance.now() / STILL_STEP_MS));
  if (round.result !== null) return { elapsedMs: msToReach(round.result), isStale };
  return { elapsedMs: isFlying ? Math.max(0, Math.min(now, limit) - round.closesAt) : 0, isStale };
}
