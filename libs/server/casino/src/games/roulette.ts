import {
  type Chips,
  chipsToWire,
  liveRouletteVerifier,
  rouletteChips,
  rouletteNumber,
  type RouletteView,
  totalOfChips,
} from '@pavilion/fairness';
import { AppError } from '@pavilion/runtime';
import { z } from 'zod';
import { chipsOutcome, liveTable, readChips } from './chips';
import type { Definitions } from './definition';
import { defineRules } from './rules';

const SPIN_MS = 7000;

const rules = defineRules<{ chips: Chips }>({
  choice: z.strictObject({
    chips: z.record(z.string(), z.number()).transform((chips) => readChips(rouletteChips, chips)),
  }),
  topPayout: (_stake, { chips }) => rouletteChips.risk(chips).bestPayout,
  start({ stake, floats }, { chips }) {
    if (totalOfChips(chips) !== stake)
      throw new AppError('INVALID_REQUEST', { cause: 'the stake must be the sum of the chips' });
    const result = rouletteNumber(floats());
    return {
      view: { chips: chipsToWire(chips), result } satisfies RouletteView,
      outcome: chipsOutcome(rouletteChips, chips, result),
    };
  },
});

const FACTS = {
  keywords: 'european wheel',
  returnPercent: 97.3,
  limits: { maxStake: 10_000, maxPayout: 250_000 },
};

export const roulette: Definitions['own'] = { ...FACTS, category: 'table', rules };

export const liveRoulette: Definitions['table'] = {
  ...FACTS,
  ...liveTable(rouletteChips, {
    bettingMs: 20_000,
    decide: liveRouletteVerifier.decide,
    runningMs: () => SPIN_MS,
  }),
};
