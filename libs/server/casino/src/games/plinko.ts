import {
  payoutOf,
  PLINKO_RISKS,
  PLINKO_ROWS,
  plinkoBucket,
  plinkoPath,
  plinkoPays,
  type PlinkoView,
} from '@pavilion/fairness';
import { z } from 'zod';
import { type Definitions, ORIGINAL } from './definition';
import { defineRules } from './rules';

const rules = defineRules({
  choice: z.strictObject({
    rows: z.int().min(PLINKO_ROWS.min).max(PLINKO_ROWS.max),
    risk: z.enum(PLINKO_RISKS),
  }),
  topPayout: (stake, { rows, risk }) => payoutOf(stake, Math.max(...plinkoPays(rows, risk))),
  start({ stake, floats }, { rows, risk }) {
    const path = plinkoPath(floats, rows);
    return {
      view: { rows, risk, path } satisfies PlinkoView,
      outcome: { payout: payoutOf(stake, plinkoPays(rows, risk)[plinkoBucket(path)] ?? 0) },
    };
  },
});

export const plinko: Definitions['own'] = { ...ORIGINAL, rules };
