import { amount, type Amount, maxAmount, subtract, sum, ZERO } from '@pavilion/money';
import { floatsOfLink } from '../chain';
import { type ChipRules, type Chips, type ChipsRisk, totalOfChips, type WireChips } from '../chips';
import { fromChain, fromSeeds } from '../verifier';
import { ROULETTE_SPOTS, type RouletteSpot } from './roulette-spots';
import { WHEEL_ORDER } from './roulette-wheel';

export interface RouletteView {
  chips: WireChips;
  result: number;
}

/** A third of the wheel, rounded up. Two dozens still lose on this many pockets; red with black does not. */
const LEAST_LOSING_POCKETS = 13;

export const rouletteNumber = (float: number): number => Math.floor(float * WHEEL_ORDER.length);

/** What a winning stake of 1 returns, itself included. */
export const spotMultiple = (spot: RouletteSpot): number => 36 / spot.numbers.length;

export const roulettePayout = (chips: Chips, pocket: number): Amount =>
  sum(
    [...chips].map(([id, stake]) => {
      const spot = ROULETTE_SPOTS.get(id);
      return spot?.numbers.includes(pocket) ? amount(stake * BigInt(spotMultiple(spot))) : ZERO;
    }),
  );

/** The worst case cannot tell a hedge, since zero beats red and black alike. So the 13th worst pocket does. */
export function rouletteRisk(chips: Chips): ChipsRisk {
  const payouts = WHEEL_ORDER.map((pocket) => roulettePayout(chips, pocket)).sort((a, b) => Number(a - b));
  const lossAt = (rank: number): Amount =>
    maxAmount(ZERO, subtract(totalOfChips(chips), payouts[rank] ?? ZERO));
  return {
    bestPayout: payouts.at(-1) ?? ZERO,
    risked: lossAt(0),
    qualifying: lossAt(LEAST_LOSING_POCKETS - 1),
  };
}

export const rouletteChips: ChipRules<number> = {
  spots: ROULETTE_SPOTS,
  risk: rouletteRisk,
  payout: roulettePayout,
};

export const rouletteVerifier = fromSeeds((floats) => rouletteNumber(floats()));
export const liveRouletteVerifier = fromChain((link) => rouletteNumber(floatsOfLink(link)()));
