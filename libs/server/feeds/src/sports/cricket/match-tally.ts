import type { CricketScore } from '@pavilion/contract/matches';
import { ballsAllowed, boundaryOf, type Moment } from '@pavilion/simulators';
import { battingIn, isComplete } from './fancy-markets';

/** What the markets on a whole match count, just after one moment. Super overs add nothing. */
export interface MatchTally {
  fours: number;
  sixes: number;
  /** Of the innings that is on, or has just ended. A batter who has not come in is absent. */
  batterRuns: ReadonlyMap<string, number>;
  /** The match can no longer have its two whole innings. */
  isShortened: boolean;
  /** Only at the end of a side's own innings. */
  ended?: { team: string; isComplete: boolean; isChase: boolean; isLevel: boolean };
}

export const NOTHING_YET: MatchTally = { fours: 0, sixes: 0, batterRuns: new Map(), isShortened: false };

function tallyAfter({ ended: _, ...tally }: MatchTally, moment: Moment, before: CricketScore): MatchTally {
  const { score } = moment;
  const { team, runs, superOver } = battingIn(score);
  if (superOver) return tally;
  if (moment.kind === 'delivery') {
    const { batter, nonStriker, batterRuns: scored } = moment.delivery;
    const batterRuns = new Map(tally.batterRuns);
    batterRuns.set(nonStriker, batterRuns.get(nonStriker) ?? 0);
    batterRuns.set(batter, (batterRuns.get(batter) ?? 0) + scored);
    const boundary = boundaryOf(moment.delivery);
    const [fours, sixes] = [tally.fours + Number(boundary === 4), tally.sixes + Number(boundary === 6)];
    return { ...tally, fours, sixes, batterRuns };
  }
  if (moment.kind === 'innings_start') {
    const isReduced =
      score.chase !== null && score.chase.ballsLeft < ballsAllowed(score.oversPerSide, false, score);
    return { ...tally, batterRuns: new Map(), isShortened: tally.isShortened || isReduced };
  }
  const ended = {
    team,
    isComplete: isComplete(before),
    isChase: before.chase !== null,
    isLevel: runs + 1 === before.chase?.target,
  };
  return { ...tally, isShortened: tally.isShortened || !ended.isComplete, ended };
}

/** Each entry depends only on the moments up to its own. */
export function followTally(moments: readonly Moment[]): MatchTally[] {
  let tally = NOTHING_YET;
  return moments.map(
    (moment, index) => (tally = tallyAfter(tally, moment, moments[index - 1]?.score ?? moment.score)),
  );
}
