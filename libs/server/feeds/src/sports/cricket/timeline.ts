import type { CricketScore } from '@pavilion/contract/matches';
import type { Moment } from '@pavilion/simulators';

/** In the time of life, which a feed's speed divides. */
const WAIT_BEFORE_MS: Record<Moment['kind'], number> = {
  delivery: 30_000,
  innings_end: 15_000,
  innings_start: 180_000,
};
const BALL_RUNNING_MS = 6_000;
const WICKET_SUSPENSION_MS = 6_000;
export const RESULT_WAIT_MS = 15_000;

export interface Beat {
  /** Since the start of play. */
  atMs: number;
  /** The index of the last moment that has happened. */
  moment: number;
  score: CricketScore;
  status: 'open' | 'suspended' | 'ball_running';
}

const isWicket = (moment: Moment): boolean =>
  moment.kind === 'delivery' && moment.delivery.departures.some((departure) => departure.isWicket);

/** What a match shows while it is played, and when. The result takes the place of the last innings' end. */
export function timelineOf(moments: readonly Moment[]): Beat[] {
  const played = moments.slice(0, -1);
  const beats: Beat[] = [];
  let atMs = 0;
  for (const [index, moment] of played.entries()) {
    if (index > 0) atMs += WAIT_BEFORE_MS[moment.kind];
    const before = beats.at(-1);
    if (before && moment.kind === 'delivery') {
      const score = { ...before.score, isBallRunning: true } as const;
      beats.push({ atMs: atMs - BALL_RUNNING_MS, moment: before.moment, score, status: 'ball_running' });
    }
    const isLast = index === played.length - 1;
    const beat = { moment: index, score: moment.score };
    beats.push({ ...beat, atMs, status: isLast || isWicket(moment) ? 'suspended' : 'open' });
    if (isWicket(moment) && !isLast)
      beats.push({ ...beat, atMs: atMs + WICKET_SUSPENSION_MS, status: 'open' });
  }
  return beats;
}
