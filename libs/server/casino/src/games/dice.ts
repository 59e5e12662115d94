import { DICE_CHANCE, diceChance, dicePayout, diceRoll, type DiceView, diceWins } from '@pavilion/fairness';
import { ZERO } from '@pavilion/money';
import { z } from 'zod';
import { type Definitions, ORIGINAL } from './definition';
import { defineRules } from './rules';

const rules = defineRules({
  choice: z
    .strictObject({ side: z.enum(['under', 'over']), target: z.int() })
    .refine((bet) => diceChance(bet) >= DICE_CHANCE.min && diceChance(bet) <= DICE_CHANCE.max, {
      path: ['target'],
      message: 'must be in hundredths, and leave a chance from 0.01% to 98%',
    }),
  topPayout: dicePayout,
  start({ stake, floats }, bet) {
    const roll = diceRoll(floats());
    return {
      view: { ...bet, roll } satisfies DiceView,
      outcome: {
        payout: diceWins(bet, roll) ? dicePayout(stake, bet) : ZERO,
        oddsHundredths: 990_000n / BigInt(diceChance(bet)),
      },
    };
  },
});

// 10,001 rolls are possible, so a chance is a shade under its figure.
export const dice: Definitions['own'] = { ...ORIGINAL, returnPercent: 98.99, rules };
