import {
  defineRoutes,
  longRowId,
  rowId,
  staffBrandQuery,
  staffListQuery,
  staffPageOf,
} from '@pavilion/contract/schemas';
import { z } from 'zod';

const marketSchema = z.object({
  marketId: z.number(),
  gameId: z.number(),
  matchName: z.string(),
  marketName: z.string(),
});

const bettor = { playerId: z.number(), username: z.string(), brandId: z.string() };
const terms = { betId: z.number(), selectionName: z.string(), type: z.enum(['back', 'lay']) };

const marketBetSchema = z.object({
  ...bettor,
  ...terms,
  odds: z.number(),
  stake: z.number(),
  matchedStake: z.number(),
  placedAt: z.string(),
});
export type MarketBet = z.infer<typeof marketBetSchema>;

/** What one other bet took of this one at one price. In a cross-match, the odds and the stake are the other bet's. */
const counterpartySchema = z.object({
  /** `hidden` is a player of a brand that the reader does not cover. */
  party: z.enum(['player', 'house', 'hidden']),
  /** Null unless the party is `player`. */
  bet: z.object({ ...bettor, ...terms }).nullable(),
  isCross: z.boolean(),
  odds: z.number(),
  stake: z.number(),
  matchedAt: z.string(),
});
export type Counterparty = z.infer<typeof counterpartySchema>;

const staffBetSchema = marketBetSchema.extend({
  ...marketSchema.shape,
  counterparties: z.array(counterpartySchema),
  /** How many smaller ones are left out. */
  moreCounterparties: z.number(),
});
export type BetWithCounterparties = z.infer<typeof staffBetSchema>;

const reading = { method: 'GET', access: 'staff', roles: ['compliance', 'trader'] } as const;

export const betRoutes = defineRoutes({
  marketBets: {
    ...reading,
    path: '/admin/markets/:id/bets',
    summary: "The players' bets in a market, newest first",
    exports: "a market's bets",
    params: z.object({ id: rowId }),
    query: staffListQuery.extend(staffBrandQuery.shape),
    data: staffPageOf(marketBetSchema).extend(marketSchema.shape),
  },
  betCounterparties: {
    ...reading,
    path: '/admin/bets/:id',
    summary: 'An exchange, bookmaker or fancy bet, with who took its other side',
    params: z.object({ id: longRowId }),
    data: staffBetSchema,
  },
});
