import type { Amount } from '@pavilion/money';
import { payoutOf } from '../payout';
import { intBelow } from '../stream';
import { fromSeeds } from '../verifier';

/** Rolls, targets and chances are in hundredths: 5050 is 50.50. */
export const DICE_OUTCOMES = 10_001;
export const DICE_CHANCE = { min: 1, max: 9800 } as const;

export interface DiceBet {
  readonly side: 'under' | 'over';
  readonly target: number;
}

export interface DiceView extends DiceBet {
  readonly roll: number;
}

export const diceRoll = (float: number): number => intBelow(DICE_OUTCOMES, float);

export const diceChance = ({ side, target }: DiceBet): number =>
  side === 'under' ? target : 10_000 - target;

export const diceWins = ({ side, target }: DiceBet, roll: number): boolean =>
  side === 'under' ? roll < target : roll > target;

export const dicePayout = (stake: Amount, bet: DiceBet): Amount => payoutOf(stake, 9900, diceChance(bet));

export const diceVerifier = fromSeeds((floats) => diceRoll(floats()) / 100);
