import {
  type Chips,
  chipsToWire,
  ROULETTE_SPOTS,
  rouletteNumber,
  roulettePayout,
  rouletteRisk,
  type RouletteView,
  totalOfChips,
} from '@pavilion/fairness';
import { AppError } from '@pavilion/runtime';
import { z } from 'zod';
import { defineRules } from '../game';
import { readChips } from './read-chips';

export const rouletteRules = defineRules<{ chips: Chips }>({
  choice: z.strictObject({
    chips: z.record(z.string(), z.number()).transform((chips) => readChips(chips, ROULETTE_SPOTS)),
  }),
  topPayout: (_stake, { chips }) => rouletteRisk(chips).bestPayout,
  start({ stake, floats }, { chips }) {
    if (totalOfChips(chips) !== stake)
      throw new AppError('INVALID_REQUEST', { cause: 'the stake must be the sum of the chips' });
    const result = rouletteNumber(floats());
    return {
      view: { chips: chipsToWire(chips), result } satisfies RouletteView,
      outcome: { payout: roulettePayout(chips, result), qualifying: rouletteRisk(chips).qualifying },
    };
  },
});
