import { MARKET_KINDS, SPORTS } from '@pavilion/contract/matches';
import {
  fancyQuoteSchema,
  marketResultSchema,
  marketSchema,
  matchSchema,
} from '@pavilion/contract/matches/schemas';
import { defineRoutes, rowId, staffPageOf, staffReason, textLine } from '@pavilion/contract/schemas';
import { z } from 'zod';
import {
  MAX_MARKET_NAME_LENGTH,
  MAX_NEW_MARKETS,
  MAX_RUNNER_NAME_LENGTH,
  MAX_RUNNERS,
  MAX_RUNS,
} from './constants';
import { instant } from './market-routes';
import {
  houseLiabilitySchema,
  matchLimitsSchema,
  staffMatchesQuerySchema,
  staffMatchRowSchema,
  staffMatchSchema,
} from './staff-shapes';

const distinct = (names: string[]): boolean =>
  new Set(names.map((name) => name.toLowerCase())).size === names.length;

const newMarketSchema = z
  .object({
    kind: z.enum(MARKET_KINDS),
    name: textLine(MAX_MARKET_NAME_LENGTH),
    runners: z
      .array(textLine(MAX_RUNNER_NAME_LENGTH))
      .max(MAX_RUNNERS)
      .refine(distinct, 'must all have different names')
      .optional(),
  })
  .refine(({ kind, runners = [] }) => (kind === 'fancy' ? runners.length === 0 : runners.length >= 2), {
    path: ['runners'],
    error: 'must be none for a fancy market, and at least 2 for any other',
  });
export type NewMarket = z.infer<typeof newMarketSchema>;

const newMatchSchema = z.object({
  sportId: z.literal(Object.values(SPORTS).map(({ id }) => id)),
  name: textLine(MAX_MARKET_NAME_LENGTH),
  competition: textLine(MAX_MARKET_NAME_LENGTH).optional(),
  startsAt: instant,
  markets: z.array(newMarketSchema).min(1).max(MAX_NEW_MARKETS),
});

const rate = z.number('INVALID_RATE').nullish();

/** It replaces the whole quote, so a runner or a side that is left out takes no bets. */
const quoteRequestSchema = fancyQuoteSchema.partial().extend({
  runners: z
    .array(z.object({ selectionId: rowId, back: rate, lay: rate }))
    .max(MAX_RUNNERS)
    .optional(),
});
export type QuoteRequest = z.infer<typeof quoteRequestSchema>;

const resultRequestSchema = z
  .object({
    winners: z.array(rowId, 'INVALID_WINNERS').max(MAX_RUNNERS, 'INVALID_WINNERS').optional(),
    runs: z.number().int().min(0).max(MAX_RUNS).optional(),
    void: z.boolean().optional(),
    reason: staffReason.optional(),
  })
  .refine(
    (body) =>
      [body.winners !== undefined, body.runs !== undefined, body.void === true].filter(Boolean).length === 1,
    'give either winners, runs or void: true',
  );
export type ResultRequest = z.infer<typeof resultRequestSchema>;

const statusSchema = z.object({ status: z.enum(['open', 'suspended']) });
const params = z.object({ id: rowId });

const reading = { method: 'GET', access: 'staff', roles: ['trader'] } as const;
// Brands share markets, so only staff of all brands change them.
const changing = { ...reading, method: 'POST', allBrands: true } as const;

export const staffMarketRoutes = defineRoutes({
  staffMatches: {
    ...reading,
    path: '/admin/matches',
    summary: 'Matches, the latest listed first',
    exports: 'matches',
    query: staffMatchesQuerySchema,
    data: staffPageOf(staffMatchRowSchema),
  },
  staffMatch: {
    ...reading,
    path: '/admin/matches/:id',
    summary: "A match with its limits, all of its markets and the house's side of each",
    params,
    data: staffMatchSchema,
  },
  houseLiability: {
    ...reading,
    path: '/admin/markets/liability',
    summary: 'What the house stands to lose in the markets that have no result',
    data: houseLiabilitySchema,
  },
  countWaitingResults: {
    ...reading,
    path: '/admin/markets/waiting/count',
    summary: 'How many results wait for staff',
    data: z.object({ count: z.number() }),
  },
  createMatch: {
    ...changing,
    path: '/admin/matches',
    summary: 'Create a match: open, pre-play and with no house orders',
    body: newMatchSchema,
    data: matchSchema,
  },
  addMarket: {
    ...changing,
    path: '/admin/matches/:id/markets',
    summary: 'Add a market to a match that is not over',
    params,
    body: newMarketSchema,
    data: marketSchema,
  },
  startMatch: {
    ...changing,
    path: '/admin/matches/:id/start',
    summary: 'Turn a match in-play, which lapses the unmatched orders that are not kept',
    params,
    data: matchSchema,
  },
  setMatchStatus: {
    ...changing,
    path: '/admin/matches/:id/status',
    summary: "Suspend or reopen all of a match's markets, and those that are added to it",
    rate: 'protective',
    params,
    body: statusSchema,
    data: matchSchema,
  },
  setMatchLimits: {
    ...changing,
    path: '/admin/matches/:id/limits',
    summary: "Replace a match's stake and liability limits",
    params,
    body: matchLimitsSchema.extend({ seen: z.object({ limits: matchLimitsSchema }).optional() }),
    data: matchLimitsSchema,
  },
  setMarketStatus: {
    ...changing,
    path: '/admin/markets/:id/status',
    summary: 'Suspend or reopen a market',
    rate: 'protective',
    params,
    body: statusSchema,
    data: marketSchema,
  },
  quoteMarket: {
    ...changing,
    path: '/admin/markets/:id/quote',
    summary: 'Quote a bookmaker or fancy market. A quote that can be arbitraged is refused',
    params,
    body: quoteRequestSchema,
    data: marketSchema,
  },
  settleMarket: {
    ...changing,
    path: '/admin/markets/:id/settle',
    summary: 'Settle or void a market. Several winners are a dead heat, and a repeat pays nothing more',
    params,
    body: resultRequestSchema,
    data: marketSchema,
  },
  resettleMarket: {
    ...changing,
    path: '/admin/markets/:id/resettle',
    summary: "Reverse a market's settlement and post another result, which may leave players in debt",
    params,
    body: resultRequestSchema.safeExtend({
      reason: staffReason,
      seen: z.object({ result: marketResultSchema }).optional(),
    }),
    data: marketSchema,
  },
});
