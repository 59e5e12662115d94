import { z } from 'zod';
import type { FeedMatch, FeedSource } from '../port';
import { newKey, type Playback, playScript } from '../script/play-script';
import { PRE_PLAY } from '../script/script';
import type { Recording } from './recording';

const SOURCE = 'replay';

const memoSchema = z.object({ fingerprint: z.string(), speed: z.number() });

/** Plays each recorded match once. */
export function createReplaySource(
  { speed, rules, random }: Playback,
  recordings: readonly Recording[],
  startInSeconds: number,
): FeedSource {
  const replays = recordings.flatMap((recording) => recording.replays({ speed, rules, all: recordings }));
  const byFingerprint = new Map(replays.map((replay) => [replay.fingerprint, replay]));
  const started = new Set<string>();

  function play(fingerprint: string, key: string, position: number, now: number): FeedMatch | null {
    const replay = byFingerprint.get(fingerprint);
    if (!replay || position >= replay.script.steps.length) return null;
    started.add(fingerprint);
    const { script, competition, credit, recorded } = replay;
    const from = position === PRE_PLAY ? { startsAt: now + startInSeconds * 1000 } : { position, now };
    const memo = { fingerprint, speed };
    return playScript({ key, source: SOURCE, competition, credit, recorded, script, speed, from, memo });
  }

  return {
    name: SOURCE,
    resume({ key, memo, position }, now) {
      const saved = memoSchema.safeParse(memo).data;
      // A market keeps the bet delay that it was listed with, which suits only one speed.
      return saved?.speed === speed ? play(saved.fingerprint, key, position, now) : null;
    },
    newMatches: (_running, now) =>
      [...byFingerprint.keys()]
        .filter((fingerprint) => !started.has(fingerprint))
        .flatMap((fingerprint) => play(fingerprint, newKey(SOURCE, now, random), PRE_PLAY, now) ?? []),
  };
}
