import { LIMBO_TARGET, limboResult, type LimboView, payoutOf } from '@pavilion/fairness';
import { ZERO } from '@pavilion/money';
import { z } from 'zod';
import { type Definitions, ORIGINAL } from './definition';
import { defineRules } from './rules';

const rules = defineRules({
  choice: z.strictObject({ target: z.int().min(LIMBO_TARGET.min).max(LIMBO_TARGET.max) }),
  topPayout: (stake, { target }) => payoutOf(stake, target),
  start({ stake, floats }, { target }) {
    const result = limboResult(floats());
    return {
      view: { target, result } satisfies LimboView,
      outcome: { payout: result >= target ? payoutOf(stake, target) : ZERO, oddsHundredths: BigInt(target) },
    };
  },
});

export const limbo: Definitions['own'] = { ...ORIGINAL, rules };
