import { type CricketScore, FANCY_BET_DELAY_MS, type InningsScore } from '@pavilion/contract/matches';
import type { MarketListing } from '@pavilion/ports';
import {
  ballsPerOverIn,
  ballsUsed,
  HUNDRED_BALLS_PER_OVER,
  itemAt,
  wicketsAllowed,
} from '@pavilion/simulators';

export type Fancy = { team: string; innings: number } & (
  | { type: 'session_runs'; overs: number }
  | { type: 'innings_runs' }
  | { type: 'batter_runs'; batter: string }
  | { type: 'fall_of_wicket'; wicket: number }
);

/** A session opens when its end is this many overs away. */
const SESSION_HORIZON = 10;

/** The first is the end of the powerplay. */
function milestonesOf({ oversPerSide, ballsPerOver }: CricketScore): number[] {
  if (oversPerSide > 20) return [10, 20, 30, 40];
  return ballsPerOver === HUNDRED_BALLS_PER_OVER ? [5, 10, 15] : [6, 10, 15];
}

export const battingIn = ({ innings }: CricketScore): InningsScore => itemAt(innings, innings.length - 1);

export function ballsLeftIn(score: CricketScore): number {
  const { chase, oversPerSide } = score;
  const used = ballsUsed(battingIn(score).overs, score);
  return chase?.ballsLeft ?? Math.max(0, oversPerSide * ballsPerOverIn(score) - used);
}

/** The innings has run its course: its overs, its wickets or its target. Any other end cuts it short. */
export function isComplete(score: CricketScore): boolean {
  const { wickets } = battingIn(score);
  return ballsLeftIn(score) === 0 || wickets >= wicketsAllowed(false) || score.chase?.runsNeeded === 0;
}

/** The markets that a score calls for. It is all that they are chosen by, so an opening tells nothing of what comes. */
export function fanciesAt(score: CricketScore): Fancy[] {
  const batting = score.innings.at(-1);
  if (!batting || score.state !== 'playing' || batting.superOver || isComplete(score)) return [];
  const side = { team: batting.team, innings: score.innings.length };
  const used = ballsUsed(batting.overs, score);
  const thisOver = Math.floor(used / ballsPerOverIn(score)) + 1;
  const sessions = [...new Set([thisOver, ...milestonesOf(score)])].filter(
    (overs) =>
      overs >= thisOver &&
      overs < thisOver + SESSION_HORIZON &&
      overs * ballsPerOverIn(score) < used + ballsLeftIn(score),
  );
  return [
    ...sessions.map((overs) => ({ ...side, type: 'session_runs', overs }) as const),
    ...(score.chase ? [] : [{ ...side, type: 'innings_runs' } as const]),
    { ...side, type: 'fall_of_wicket', wicket: batting.wickets + 1 },
    ...score.batters.map(({ name }) => ({ ...side, type: 'batter_runs', batter: name }) as const),
  ];
}

function describe(fancy: Fancy): [subject: string | number, name: string] {
  if (fancy.type === 'session_runs') return [fancy.overs, `${fancy.overs} over runs, ${fancy.team}`];
  if (fancy.type === 'batter_runs') return [fancy.batter, `${fancy.batter} runs`];
  if (fancy.type === 'innings_runs') return ['', `Innings runs, ${fancy.team}`];
  return [fancy.wicket, `Fall of wicket ${fancy.wicket}, ${fancy.team}`];
}

export function fancyListing(fancy: Fancy): MarketListing {
  const { type, ...params } = fancy;
  const [subject, name] = describe(fancy);
  const key = `${type}:${fancy.innings}:${subject}`;
  return { key, kind: 'fancy', name, type, params, runners: [], betDelayMs: FANCY_BET_DELAY_MS };
}
