import { otherSide, type Pair, type Side } from '../sides';

/** Added time is fixed, so that the end of a half is no secret. */
export const FIRST_HALF_MINUTES = 47;
export const MATCH_MINUTES = FIRST_HALF_MINUTES + 49;

export const PENALTY_SCORED = 0.78;
const PENALTY_SHARE = 0.1;
const RED_CARDS_A_MATCH = 0.09;
const WITH_TEN_MEN = 0.68;
const AGAINST_TEN_MEN = 1.3;

/** One side's chances in a minute. At most one thing happens in a minute, and a side loses at most one man. */
interface MinuteOdds {
  openPlayGoal: number;
  penalty: number;
  redCard: number;
}

/** The one account of play that the simulator draws from and the model sums over. */
export function minuteOdds(expected: Pair<number>, redCards: Pair<number>, side: Side): MinuteOdds {
  const strength =
    (redCards[side] > 0 ? WITH_TEN_MEN : 1) * (redCards[otherSide(side)] > 0 ? AGAINST_TEN_MEN : 1);
  const goal = (expected[side] * strength) / MATCH_MINUTES;
  return {
    openPlayGoal: goal * (1 - PENALTY_SHARE),
    penalty: (goal * PENALTY_SHARE) / PENALTY_SCORED,
    redCard: redCards[side] > 0 ? 0 : RED_CARDS_A_MATCH / MATCH_MINUTES,
  };
}
