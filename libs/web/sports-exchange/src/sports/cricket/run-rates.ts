import { BALLS_PER_OVER, type CricketScore } from '@pavilion/contract/matches';

/** Runs an over so far, and what the chase still asks. Null where there are no balls to divide by. */
export function runRates({ innings, chase, ballsPerOver = BALLS_PER_OVER }: CricketScore): {
  current: number | null;
  required: number | null;
} {
  const perOver = (runs: number, balls: number): number | null =>
    balls > 0 && runs >= 0 ? (runs * ballsPerOver) / balls : null;
  const batting = innings.at(-1);
  return {
    current: batting ? perOver(batting.runs, batting.legalBalls) : null,
    required: chase && perOver(chase.runsNeeded, chase.ballsLeft),
  };
}
