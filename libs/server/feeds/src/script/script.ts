import type { Score, Sport } from '@pavilion/contract/matches';
import { sha256 } from '@pavilion/vault';
import type { Scene } from '../port';

export const PRE_PLAY = 0;

export interface Step<Shown = Score> {
  /** Since the start of play, in the time of life, which a feed's speed divides. */
  atMs: number;
  /** Only where a simulated match could be listed already in play. */
  openScore?: Shown;
  /** Pricing costs time, so it waits until the step is shown. */
  scene(): Scene;
}

/** A match that is known in advance. Its first step is the time before play, and its last the result. */
export interface Script<Shown = Score> {
  sport: Sport;
  name: string;
  /** How long after the steps' zero the match is due to start. */
  startsAfterMs?: number;
  steps: Step<Shown>[];
}

/** Tells whether a match rebuilt after a restart is, moment for moment, the one that was running. Fields named `ignored` decide no bet. */
export const fingerprintOf = (match: unknown, ignored?: string): string =>
  sha256(
    JSON.stringify(
      match,
      ignored ? (key, value: unknown) => (key === ignored ? undefined : value) : undefined,
    ),
  );
