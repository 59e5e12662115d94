import type { MatchLimits } from '@pavilion/contract/betting';
import type {
  MarketKind,
  MarketParams,
  MarketResult,
  MarketStatus,
  MarketType,
  MatchSource,
  Runner,
  RunnerPrices,
} from '@pavilion/contract/matches';
import type { FancyOffer, Price, RunnerQuote } from '@pavilion/odds';
import type { Selection } from '@pavilion/order-book';
import type { ScoreChances } from '@pavilion/ports';
import type { Pool } from '@pavilion/push';

/** A feed that has been silent for longer than this cannot be trusted to have suspended its markets. */
export const HEARTBEAT_TOLERANCE_MS = 15_000;

export interface PoolPrices {
  /** The number of the pool's last delta. */
  seq: number;
  /** An Amount's digits. */
  matched: string;
  runners: RunnerPrices[];
  /** By runner index. */
  lastTraded?: Record<number, Price>;
  /** How many points its price history has been given, and when the last. */
  history?: { count: number; at: number };
}

/** What the house offers in a bookmaker or a fancy market. */
export type HouseOffer =
  { readonly runners: readonly RunnerQuote[] } | Readonly<Record<'no' | 'yes', FancyOffer>>;

export interface MarketRow {
  readonly id: number;
  readonly gameId: number;
  readonly sportId: number;
  readonly matchName: string;
  readonly source: MatchSource;
  readonly limits: MatchLimits;
  readonly key: string;
  readonly kind: MarketKind;
  readonly name: string;
  readonly type: MarketType | null;
  readonly params: MarketParams | null;
  readonly isMain: boolean;
  runners: readonly Pick<Runner, 'selectionId' | 'name' | 'role' | 'removed'>[];
  betDelayMs: number;
  heartbeatAt: Date | null;
  inPlay: boolean;
  feedSuspended: boolean;
  /** Only while the feed has it suspended. */
  ballRunning: boolean;
  staffSuspended: boolean;
  /** Why its result waits for staff. */
  review: string | null;
  suspensions: number;
  seq: number;
  lastPriority: number;
  prices: Partial<Record<Pool, PoolPrices>>;
  quote: HouseOffer | null;
  probabilities: readonly number[] | null;
  scores: ScoreChances | null;
  cashOutsWaiting: number;
  result: MarketResult | null;
  revision: number;
  closedAt: Date | null;
  settledAt: Date | null;
}

export function statusOf(market: MarketRow): MarketStatus {
  if (market.result) return 'closed';
  return market.feedSuspended || market.staffSuspended || market.review !== null ? 'suspended' : 'open';
}

/** Begins the key of a market that staff added to a match. The match's feed, if it has one, knows nothing of it. */
export const STAFF_KEY_PREFIX = 'staff:';

export const isStaffAdded = ({ key }: Pick<MarketRow, 'key'>): boolean => key.startsWith(STAFF_KEY_PREFIX);

export const isBallRunning = (market: MarketRow): boolean =>
  market.ballRunning && !market.staffSuspended && market.review === null && !market.result;

export const isFeedSilent = ({ heartbeatAt }: MarketRow, now: number): boolean =>
  heartbeatAt !== null && now - heartbeatAt.getTime() > HEARTBEAT_TOLERANCE_MS;

/** For a bet, a market whose feed is silent is suspended before any sweep has said so. */
export const statusAt = (market: MarketRow, now: number): MarketStatus =>
  !market.result && isFeedSilent(market, now) ? 'suspended' : statusOf(market);

/** Stores the result. A market that never had an order has nobody to pay. */
export function close(market: MarketRow, result: MarketResult, now: Date): void {
  market.result = result;
  market.review = null;
  market.closedAt = now;
  if (market.seq === 0) market.settledAt = now;
}

/** What the ledger calls a market, in holds and settled wagers. */
export const marketReference = (marketId: number): string => `market:${marketId}`;

/** Empty unless the result names winners. */
export function winnerIndexes(runners: MarketRow['runners'], result: MarketResult): number[] {
  return 'winners' in result
    ? runners.flatMap(({ selectionId }, index) => (result.winners.includes(selectionId) ? [index] : []))
    : [];
}

export const runningIndexes = (runners: MarketRow['runners']): number[] =>
  runners.flatMap(({ removed }, index) => (removed ? [] : [index]));

export const selectionOf = ({ runners }: MarketRow, runnerIndex: number): Selection => ({
  runnerIndex,
  rivals: runners[runnerIndex]?.removed
    ? []
    : runningIndexes(runners).filter((index) => index !== runnerIndex),
});
