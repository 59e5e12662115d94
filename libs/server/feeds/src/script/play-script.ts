import { SPORTS } from '@pavilion/contract/matches';
import type { MatchListing } from '@pavilion/ports';
import type { Random } from '@pavilion/runtime';
import { itemAt } from '@pavilion/simulators';
import type { FeedMarket, FeedMatch, Frame } from '../port';
import type { FancyRules } from '../sports/cricket/fancy-runs';
import { PRE_PLAY, type Script, type Step } from './script';

/** How a source plays its scripts. */
export interface Playback {
  speed: number;
  rules: FancyRules;
  random: Random;
}

/** Unique for all time, so that a recording played twice is two matches. */
export function newKey(source: string, now: number, random: Random): string {
  return `${source}:${now}:${random.bytes(8).toString('hex')}`;
}

export interface Playing extends Pick<
  MatchListing,
  'key' | 'competition' | 'source' | 'credit' | 'recorded'
> {
  script: Script<unknown>;
  memo: unknown;
  speed: number;
  /** A time to start at, or a step to be at now. */
  from: { startsAt: number } | { position: number; now: number };
}

/** Plays a script, showing no more of it than the clock has reached. */
export function playScript({ script, memo, speed, from, ...details }: Playing): FeedMatch {
  const { steps, sport, name, startsAfterMs = 0 } = script;
  const offsetOf = (step: Step<unknown>): number => Math.round(step.atMs / speed);
  const zero = 'startsAt' in from ? from.startsAt : from.now - offsetOf(itemAt(steps, from.position));
  const dueAt = (step: Step<unknown> | undefined): number => (step ? zero + offsetOf(step) : Infinity);
  const hurried = ({ listing, state }: FeedMarket): FeedMarket => ({
    listing: { ...listing, betDelayMs: Math.ceil(listing.betDelayMs / speed) },
    state,
  });
  // The position only rises, even if the clock is set back.
  let position = 'position' in from ? from.position : PRE_PLAY;
  let frame: Frame | undefined;

  function frameAt(now: number): Frame {
    while (dueAt(steps[position + 1]) <= now) position++;
    if (frame?.position === position) return frame;
    const scene = itemAt(steps, position).scene();
    frame = { ...scene, markets: scene.markets.map(hurried), position, nextAt: dueAt(steps[position + 1]) };
    return frame;
  }

  const startsAt = new Date(zero + Math.round(startsAfterMs / speed));
  return { listing: { ...details, sportId: SPORTS[sport].id, name, startsAt }, memo, frameAt };
}
