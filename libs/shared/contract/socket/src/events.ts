import type { ChannelMessage, ChannelRequest, ErrorBody, Toast, WalletState } from '@pavilion/contract';
import type { CashOut } from '@pavilion/contract/betting';
import { betReceiptSchema } from '@pavilion/contract/betting/schemas';
import type { Market, Match, MatchState } from '@pavilion/contract/matches';
import { marketStateSchema, matchViewSchema, runnerPricesSchema } from '@pavilion/contract/matches/schemas';
import { rowId } from '@pavilion/contract/schemas';
import { z } from 'zod';
import { MAX_SUBSCRIBED_MATCHES } from './constants';

export const subscriptionSchema = z.object({
  gameIds: z.array(rowId).max(MAX_SUBSCRIBED_MATCHES),
  /** Subscribing to a match again replaces its view. */
  view: matchViewSchema.optional(),
});
export type Subscription = z.infer<typeof subscriptionSchema>;

/** Takes a market from `from` to `seq`. A client that holds less than `from` has missed one, and subscribes again. */
export const marketDeltaSchema = marketStateSchema.extend({
  gameId: z.number(),
  from: z.number(),
  /** Only the runners that changed, each one whole. */
  runners: z.array(runnerPricesSchema),
});
export type MarketDelta = z.infer<typeof marketDeltaSchema>;

/** A delta of a market that the client does not hold means that it missed one of these, and must subscribe again. */
export interface MarketsAdded {
  gameId: number;
  markets: Market[];
}

/** `bets` are those that changed. It is empty when a settlement changed them all. */
export const betsChangedSchema = z.object({
  gameId: z.number(),
  marketId: z.number(),
  bets: z.array(betReceiptSchema),
});
export type BetsChanged = z.infer<typeof betsChangedSchema>;

export type Acknowledgement<Data> =
  { status: 'success'; data: Data } | ({ status: 'failed' } & Partial<ErrorBody>);

/** The `data` of a `connect_error` for a token that is missing, ended or of another brand. */
export interface SessionErrorData {
  type: 'SessionError';
  message: string;
}

/** What the server sends on the player's socket, by event name. */
export interface PlayerPushes {
  update_balance: { status: 'success' } & WalletState;
  'sub:notification_toast': Toast;
  session_refresh: Record<string, never>;
  bets_changed: BetsChanged;
  /** A cash out that waited for the bet delay is done, or has failed. */
  cash_out_ended: CashOut;
}

export interface PlayerRequests {
  session_check: (acknowledge: (reply: Acknowledgement<null>) => void) => void;
  'get:balance': (acknowledge: (reply: Acknowledgement<WalletState>) => void) => void;
}

/** The `auth` of a connection to the prices namespace. */
export interface PricesAuth {
  /** It also takes `market_deltas`. */
  gathers?: boolean;
  /** A guest's token, to be sent the guests' prices. */
  token?: string;
}

/** What the server sends on the prices namespace, by event name. */
export interface VisitorPushes {
  market_delta: MarketDelta;
  /** Several, in order. Only to a socket that `gathers`. */
  market_deltas: MarketDelta[];
  /** Only to those who subscribed to the `full` view. */
  markets_added: MarketsAdded;
  match_state: MatchState;
  /** A match was listed, went in-play or finished: fetch /bet/matches again. */
  matches_changed: Record<string, never>;
  /** The brand's status, banners or announcements changed: fetch them again. */
  brand_changed: Record<string, never>;
  /** Public news of a shared game or event, to those who joined its channel. */
  channel_message: ChannelMessage;
}

export interface VisitorRequests {
  /** Answers with a snapshot of each match that exists. Deltas may arrive before the answer. */
  subscribe: (subscription: Subscription, acknowledge: (reply: Acknowledgement<Match[]>) => void) => void;
  unsubscribe: (subscription: Subscription) => void;
  join: (request: ChannelRequest, acknowledge: (reply: Acknowledgement<null>) => void) => void;
}

/** Turns a table of pushes into the listener types that socket.io takes. */
export type Listeners<Pushes> = { [Event in keyof Pushes]: (payload: Pushes[Event]) => void };
