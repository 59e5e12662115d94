import { type Amount, amount, CENT, floorToCent, sum, ZERO } from '@pavilion/money';
import { betDelayOf, betOutcome, type FixedLeg, fixedOutcome, fixedReturn, linesOf } from '@pavilion/odds';
import { type Bet, unitStakeOf } from '../bets/bet';
import { standingOf } from '../bets/price-leg';
import type { MarketState, Offer } from '../offers/offer';
import type { Chances } from '../scores/claims';

type RatedLeg = FixedLeg & Chances;

export interface Worth {
  /** Of all that is left of the bet. */
  readonly amount: Amount;
  readonly unitStake: Amount;
  readonly delayMs: number;
  /** The state of each undecided leg's market. */
  readonly states: (MarketState & { place: number })[];
}

/** A decided leg is certain. A dead heat pays a share of its odds. */
const certain = ({ result, winners = 1 }: FixedLeg): Chances => ({
  win: result === 'won' ? 1 / winners : 0,
  push: result === 'void' ? 1 : 0,
});

/** Legs are of different events, so a line's expected return is the product of its legs'. */
function lineWorth(unitStake: Amount, line: readonly RatedLeg[], margin: number): Amount {
  if (fixedOutcome(line) !== 'open') return fixedReturn(unitStake, line);
  const multiple = line.reduce((product, { odds, win, push }) => product * ((win * odds) / 100 + push), 1);
  const survives = line.reduce((product, { result, win, push }) => product * (result ? 1 : win + push), 1);
  // A return is rounded down, which takes up to a cent from it.
  const expected = Number(unitStake) * multiple - Number(CENT) * survives;
  return expected > 0 ? amount(BigInt(Math.floor(expected / (1 + margin)))) : ZERO;
}

/** Its decided lines in full, and its open lines' expected return less the margin. Null while it cannot be priced. */
export function worthOf(bet: Bet, offers: readonly Offer[], margin: number): Worth | null {
  if (betOutcome(bet) !== 'open') return null;
  const legs: RatedLeg[] = [];
  const states: Worth['states'] = [];
  for (const [place, leg] of bet.legs.entries()) {
    const standing = leg.result ? undefined : standingOf(offers, leg);
    if (!leg.result && standing?.status !== 'open') return null;
    legs.push({ ...leg, ...(standing ?? certain(leg)) });
    if (standing) states.push({ ...standing, place });
  }
  const unitStake = unitStakeOf(bet);
  const lines = linesOf({ system: bet.system, legs }).map((line) => lineWorth(unitStake, line, margin));
  return { amount: floorToCent(sum(lines)), unitStake, delayMs: betDelayOf(...states), states };
}
