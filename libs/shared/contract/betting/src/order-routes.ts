import { defineRoutes, longRowId, rowId } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { BET_STATUSES, CANCEL_REASONS, LAPSE_REASONS } from './constants';

export const betSideSchema = z.enum(['back', 'lay']);

const odds = z.number('INVALID_ODDS');
const rate = z.number('INVALID_RATE');
const stake = z.number('INVALID_STAKE');
const profit = z.number().min(-1e12).max(1e12);

const placeBetSchema = z.strictObject({
  marketId: rowId,
  selectionId: rowId,
  type: betSideSchema,
  odds,
  stake,
  /** What is unmatched stays in the book when the match goes in-play. */
  keep: z.boolean().optional(),
});

const placeBookmakerBetSchema = z.strictObject({
  marketId: rowId,
  selectionId: rowId,
  type: betSideSchema,
  rate,
  stake,
});

/** Back is Yes, and lay is No. */
const placeFancyBetSchema = z.strictObject({
  marketId: rowId,
  type: betSideSchema,
  line: z.number('INVALID_LINE'),
  rate,
  stake,
});

/** `stake` is what should be left unmatched. New odds or a higher stake make a new bet, with a new `betId`. */
const changeBetSchema = z.strictObject({
  betId: longRowId,
  odds: odds.optional(),
  stake: stake.optional(),
  keep: z.boolean().optional(),
  /** The `unmatchedStake` that the player saw. If it is another by now, the change is refused. */
  unmatchedStake: z.number().min(0).max(1e12).optional(),
});
export type ChangeBet = z.infer<typeof changeBetSchema>;

const cancelAllBetsSchema = z.strictObject({
  gameId: rowId.optional(),
  marketId: rowId.optional(),
  selectionId: rowId.optional(),
});
export type CancelAllBets = z.infer<typeof cancelAllBetsSchema>;

/** `inDelay` counts the bets that stand because they are in their bet delay, if there are any. */
const cancelledBetsSchema = z.object({ cancelled: z.number(), inDelay: z.number().optional() });
export type CancelledBets = z.infer<typeof cancelledBetsSchema>;

export const betReceiptSchema = z.object({
  betId: z.number(),
  status: z.enum(BET_STATUSES),
  matchedStake: z.number(),
  /** 0 while nothing is matched. */
  averageOdds: z.number(),
  /** What waits in the book or in the bet delay. */
  unmatchedStake: z.number(),
  /** Of a bet against the house. A quote that got better is taken in place of the one asked for. */
  rate: z.number().optional(),
  line: z.number().optional(),
  keep: z.literal(true).optional(),
  /** Why the unmatched part lapsed. */
  lapseReason: z.enum(LAPSE_REASONS).optional(),
  /** Why the unmatched part was cancelled, unless the player cancelled it. */
  cancelReason: z.enum(CANCEL_REASONS).optional(),
});
export type BetReceipt = z.infer<typeof betReceiptSchema>;

const cashOutRequestSchema = z.strictObject({
  marketId: rowId,
  /** How much of the position to hedge. */
  percent: z.number().int().min(1).max(100).default(100),
  /** The `profit` of the quote that the player saw. */
  profit,
  /** It is refused rather than give less than this. Left out, `profit`. */
  minProfit: profit.optional(),
});

const cashOutSchema = z.object({
  cashOutId: z.number(),
  marketId: z.number(),
  status: z.enum(['pending', 'done', 'failed']),
  /** The worst outcome of the market before commission: as quoted, until it is done. */
  profit: z.number(),
  /** The error code and its params, for one that failed after the bet delay. */
  failure: z
    .object({ code: z.string(), params: z.record(z.string(), z.union([z.string(), z.number()])).optional() })
    .nullable(),
});
export type CashOut = z.infer<typeof cashOutSchema>;

const order = { method: 'POST', access: 'player', feature: 'sports-exchange', idempotent: true } as const;
const staking = { ...order, guarded: 'stake' } as const;

export const orderRoutes = defineRoutes({
  placeBet: {
    ...staking,
    path: '/bet/match/odds',
    summary: 'Back or lay a runner on the exchange',
    body: placeBetSchema,
    data: betReceiptSchema,
  },
  placeBookmakerBet: {
    ...staking,
    path: '/bet/bookmaker/odds',
    summary: "Back or lay a runner at the house's rate",
    body: placeBookmakerBetSchema,
    data: betReceiptSchema,
  },
  placeFancyBet: {
    ...staking,
    path: '/bet/fancy/odds',
    summary: "Bet Yes or No on the house's line of runs",
    body: placeFancyBetSchema,
    data: betReceiptSchema,
  },
  changeBet: {
    ...staking,
    path: '/bet/change',
    summary: 'Change the unmatched part of a bet. A refusal leaves it as it was',
    body: changeBetSchema,
    data: betReceiptSchema,
  },
  cancelBet: {
    ...order,
    path: '/bet/cancel',
    summary: 'Cancel the unmatched part of a bet',
    rate: 'protective',
    duringMaintenance: true,
    body: z.strictObject({ betId: longRowId }),
    data: betReceiptSchema,
  },
  cancelAllBets: {
    ...order,
    path: '/bet/cancel/all',
    summary: 'Cancel every unmatched bet, or those of one match, market or runner',
    rate: 'protective',
    duringMaintenance: true,
    body: cancelAllBetsSchema,
    data: cancelledBetsSchema,
  },
  cashOutMarket: {
    ...staking,
    path: '/bet/cashout',
    summary:
      "Hedge an exchange or bookmaker market, all or nothing, and cancel the player's unmatched bets in it",
    rate: 'protective',
    body: cashOutRequestSchema,
    data: cashOutSchema,
  },
  marketCashOut: {
    method: 'GET',
    path: '/bet/cashout/:cashOutId',
    summary: 'What became of a cash out',
    access: 'player',
    feature: 'sports-exchange',
    params: z.object({ cashOutId: longRowId }),
    data: cashOutSchema,
  },
});
