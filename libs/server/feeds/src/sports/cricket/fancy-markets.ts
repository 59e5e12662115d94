import { type CricketScore, FANCY_BET_DELAY_MS, type InningsScore } from '@pavilion/contract/matches';
import type { MarketListing } from '@pavilion/ports';
import {
  ballsPerOverIn,
  ballsUsed,
  HUNDRED_BALLS_PER_OVER,
  itemAt,
  wicketsAllowed,
} from '@pavilion/simulators';

/** One that opens before the toss has no team. */
export type Fancy = { team?: string; innings: number } & (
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

/** The first innings as it will begin, whoever bats. */
export const openingScore = ({
  oversPerSide,
  ballsPerOver,
}: Pick<CricketScore, 'oversPerSide' | 'ballsPerOver'>): CricketScore => ({
  sport: 'cricket',
  state: 'playing',
  oversPerSide,
  ballsPerOver,
  innings: [{ team: '', runs: 0, wickets: 0, legalBalls: 0, overs: '0.0', superOver: false }],
  chase: null,
  thisOver: [],
  batters: [],
  bowler: null,
  result: null,
});

export const fanciesBeforePlay = (opening: CricketScore): Fancy[] =>
  fanciesAt(opening)
    .filter(({ type }) => type !== 'fall_of_wicket')
    .map(({ team: _, ...fancy }) => fancy);

function describe(fancy: Fancy): [subject: string | number, name: string] {
  const { team = '1st innings' } = fancy;
  if (fancy.type === 'session_runs') return [fancy.overs, `${fancy.overs} over runs, ${team}`];
  if (fancy.type === 'batter_runs') return [fancy.batter, `${fancy.batter} runs`];
  if (fancy.type === 'innings_runs') return ['', fancy.team ? `Innings runs, ${team}` : '1st innings runs'];
  return [fancy.wicket, `Fall of wicket ${fancy.wicket}, ${team}`];
}

export function fancyListing(fancy: Fancy): MarketListing {
  const { type, ...params } = fancy;
  const [subject, name] = describe(fancy);
  const key = `${type}:${fancy.innings}:${subject}`;
  return { key, kind: 'fancy', name, type, params, runners: [], betDelayMs: FANCY_BET_DELAY_MS };
}
