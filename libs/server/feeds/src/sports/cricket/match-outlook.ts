import type { CricketScore } from '@pavilion/contract/matches';
import {
  ballsAllowed,
  ballsUsed,
  type Stand,
  type CricketMatch,
  type LineUps,
  openingStand,
  type Outlook,
  playOut,
  SIDES,
} from '@pavilion/simulators';
import { ballsLeftIn, battingIn, isComplete } from './fancy-markets';
import type { MatchTally } from './match-tally';

/** Balls played out for one price. The price before play stands for longer, so it gets more. */
const BUDGET_BALLS = { prePlay: 500_000, inPlay: 200_000 };

/** What is known of a match before its first ball. */
export interface Billing extends Pick<CricketMatch, 'teams' | 'oversPerSide' | 'ballsPerOver'> {
  prior: number;
  /** A side whose line-up the feed does not give has an empty one. */
  lineUps: LineUps;
  /** A recording's batting order is something that happened, so it is not. */
  isOrderKnown: boolean;
}

function standAt(billing: Billing, score: CricketScore, { batterRuns }: MatchTally): Stand {
  const batting = battingIn(score);
  const side = batting.team === billing.teams[0] ? 0 : 1;
  if (score.state === 'innings_break') {
    const chaser = side === 0 ? 1 : 0;
    const balls = ballsAllowed(billing.oversPerSide, false, billing);
    return openingStand(chaser, billing.lineUps[chaser].length, balls, batting.runs + 1);
  }
  const lineUp = billing.lineUps[side];
  const placeOf = (name: string): number => (lineUp.includes(name) ? lineUp.indexOf(name) : lineUp.length);
  const toBat = lineUp.filter((name) => !batterRuns.has(name)).map(placeOf);
  const atEnd = (onStrike: boolean): number => {
    const batter = score.batters.find((each) => each.onStrike === onStrike);
    return batter ? placeOf(batter.name) : (toBat.shift() ?? lineUp.length);
  };
  const order = [atEnd(true), atEnd(false), ...toBat];
  return {
    side,
    ballsLeft: ballsLeftIn(score),
    ballsUsed: ballsUsed(batting.overs, score),
    wicketsDown: batting.wickets,
    runs: batting.runs,
    target: score.chase?.target ?? null,
    batterRuns: lineUp.map((name) => batterRuns.get(name) ?? 0),
    order,
  };
}

/** Any of them may be next in. */
function shareAmongThoseToBat(
  chances: Float64Array,
  lineUp: readonly string[],
  { batterRuns }: MatchTally,
): void {
  const places = lineUp.flatMap((name, place) => (batterRuns.has(name) ? [] : place));
  const total = places.reduce((sum, place) => sum + (chances[place] ?? 0), 0);
  for (const place of places) chances[place] = total / places.length;
}

/** Null once the two innings are over, and while the terms of a shortened chase are not known. */
export function outlookAt(billing: Billing, score: CricketScore | null, tally: MatchTally): Outlook | null {
  const isBreak = score?.state === 'innings_break';
  const isOver =
    score !== null &&
    (score.innings.length > 2 || (score.innings.length === 2 && (isBreak || isComplete(score))));
  if (isOver || (isBreak && tally.isShortened)) return null;
  const { oversPerSide, ballsPerOver, prior, lineUps } = billing;
  const outlook = playOut(
    {
      balls: ballsAllowed(oversPerSide, false, billing),
      ballsPerOver,
      prior,
      lineUpSizes: [lineUps[0].length, lineUps[1].length],
      stand: score && standAt(billing, score, tally),
    },
    score ? BUDGET_BALLS.inPlay : BUDGET_BALLS.prePlay,
  );
  if (!billing.isOrderKnown)
    for (const side of SIDES) shareAmongThoseToBat(outlook.topBatter[side], lineUps[side], tally);
  return outlook;
}
