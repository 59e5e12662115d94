import type {} from '@pavilion/contract';
import { rowId } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_SUBSCRIBED_MATCHES } from './constants';
import { type Market, type MatchState, matchViewSchema, type RunnerPrices } from './shapes';

/** `subscribe` answers with a snapshot of each match that exists. Deltas may arrive before the answer. */
export const subscriptionSchema = z.object({
  gameIds: z.array(rowId).max(MAX_SUBSCRIBED_MATCHES),
  /** Subscribing to a match again replaces its view. */
  view: matchViewSchema.optional(),
});
export type Subscription = z.infer<typeof subscriptionSchema>;

/** Takes a market from `from` to `seq`. A client that holds less than `from` has missed one, and subscribes again. */
export interface MarketDelta extends Omit<Market, 'kind' | 'name' | 'type' | 'params' | 'runners'> {
  gameId: number;
  from: number;
  /** Only the runners that changed, each one whole. */
  runners: RunnerPrices[];
}

/** A delta of a market that the client does not hold means that it missed one of these, and must subscribe again. */
export interface MarketsAdded {
  gameId: number;
  markets: Market[];
}

declare module '@pavilion/contract' {
  interface VisitorPushes {
    market_delta: MarketDelta;
    /** Several, in order. Only to a socket that `gathers`. */
    market_deltas: MarketDelta[];
    /** Only to those who subscribed to the `full` view. */
    markets_added: MarketsAdded;
    match_state: MatchState;
    /** A match was listed, went in-play, finished or has new limits: fetch /bet/matches and its settings again. */
    matches_changed: Record<string, never>;
  }
}
