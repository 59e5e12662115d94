import {
  KENO_NUMBERS,
  KENO_PICKS,
  kenoDraw,
  kenoHits,
  kenoPays,
  type KenoView,
  payoutOf,
} from '@pavilion/fairness';
import { z } from 'zod';
import { type Definitions, ORIGINAL } from './definition';
import { defineRules } from './rules';

const rules = defineRules({
  choice: z.strictObject({
    picks: z
      .array(z.int().min(1).max(KENO_NUMBERS.length))
      .min(KENO_PICKS.min)
      .max(KENO_PICKS.max)
      .refine((picks) => new Set(picks).size === picks.length, 'must name each number once'),
  }),
  topPayout: (stake, { picks }) => payoutOf(stake, Math.max(...kenoPays(picks.length))),
  start({ stake, floats }, { picks }) {
    const view: KenoView = { picks, drawn: kenoDraw(floats) };
    return { view, outcome: { payout: payoutOf(stake, kenoPays(picks.length)[kenoHits(view)] ?? 0) } };
  },
});

export const keno: Definitions['own'] = { ...ORIGINAL, keywords: 'lottery loterie lotteria lotería', rules };
