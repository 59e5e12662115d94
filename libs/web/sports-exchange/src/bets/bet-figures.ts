import type { ListedBet } from '@pavilion/bet-slip';
import { add, type Amount, amountFromWire, roundToCent, ZERO } from '@pavilion/money';

const ODDS_SCALE = 1_000_000;

export interface BetFigures {
  odds: number;
  stake: Amount;
  /** stake × (odds − 1): a backer's profit, and a layer's liability. */
  winnings: Amount;
}

/** The part of a bet that stands, at the odds it got. A bet of which nothing stands shows what was asked. */
export function betFigures(bet: ListedBet): BetFigures | null {
  const { odds, stake, matchedStake = 0, unmatchedStake = 0, averageOdds = 0 } = bet;
  if (odds === undefined || stake === undefined) return null;
  const matched = amountFromWire(matchedStake);
  const rest = amountFromWire(matchedStake > 0 ? unmatchedStake : stake);
  // An average need not be a price on the ladder.
  const scaled = (part: Amount, at: number): bigint => part * BigInt(Math.round((at - 1) * ODDS_SCALE));
  return {
    odds: rest === ZERO ? averageOdds : odds,
    stake: add(matched, rest),
    winnings: roundToCent(scaled(matched, averageOdds) + scaled(rest, odds), BigInt(ODDS_SCALE)),
  };
}
