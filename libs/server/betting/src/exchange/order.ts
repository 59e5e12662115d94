import type { BetReceipt, BetStatus, LapseReason } from '@pavilion/contract/betting';
import type { MarketKind } from '@pavilion/contract/matches';
import { type Amount, amountToNumber, subtract, ZERO } from '@pavilion/money';
import { rateToNumber, type Terms } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import { sql } from 'kysely';

/** The owner of house orders and positions. No player has this id. */
export const HOUSE = 0;

/** The owner of the other side of every cross-match, which is left with what their rounding does not cancel. */
export const CROSSING = -1;

export interface Order extends Pick<Terms, 'side'> {
  readonly id: number;
  readonly marketId: number;
  readonly pool: Pool;
  readonly playerId: number;
  readonly kind: MarketKind;
  readonly runnerIndex: number;
  readonly isCashOut: boolean;
  readonly placedAt: Date;
  /** When its bet delay ends, and the market's count of suspensions when it began. */
  readonly dueAt: Date | null;
  readonly suspensions: number;
  /** Against the house, the rate. */
  price: number;
  line: number | null;
  stake: Amount;
  /** The part of the stake that brought its owner's position towards level, which no stake limit counts. */
  hedge: Amount;
  keep: boolean;
  lapseReason: LapseReason | null;
  state: 'pending' | 'resting' | 'filled' | 'cancelled' | 'lapsed';
  matched: Amount;
  matchedProfit: Amount;
  /** Its turn in the market's queues, given when it reaches the book. */
  priority: number;
}

// Ids stay far below 2^53, so float8 carries them exactly, and as numbers.
export const ORDER_COLUMNS = sql`
  orders.id::float8 as id, orders.market_id as "marketId", orders.pool, orders.player_id as "playerId",
  runner_index as "runnerIndex", orders.kind, line, side, price, stake, hedge, keep, is_cash_out as "isCashOut",
  lapse_reason as "lapseReason", placed_at as "placedAt", due_at as "dueAt",
  orders.suspensions, state, matched, matched_profit as "matchedProfit", priority`;

export const isLive = ({ state }: Order): boolean => state === 'pending' || state === 'resting';

export const unmatchedOf = (order: Order): Amount =>
  isLive(order) ? subtract(order.stake, order.matched) : ZERO;

function unsettledStatusOf({ state, matched }: Order): BetStatus {
  if (state === 'resting') return matched > 0n ? 'partially_matched' : 'unmatched';
  return state === 'filled' || matched > 0n ? 'matched' : state;
}

const AVERAGE_ODDS_SCALE = 1_000_000n;

function averageOddsOf({ matched, matchedProfit }: Order): number {
  if (matched === 0n) return 0;
  return (
    Number(((matched + matchedProfit) * AVERAGE_ODDS_SCALE + matched / 2n) / matched) /
    Number(AVERAGE_ODDS_SCALE)
  );
}

export function toReceipt(order: Order): BetReceipt {
  return {
    betId: order.id,
    status: unsettledStatusOf(order),
    matchedStake: amountToNumber(order.matched),
    averageOdds: averageOddsOf(order),
    unmatchedStake: amountToNumber(unmatchedOf(order)),
    ...(order.kind !== 'match_odds' && { rate: rateToNumber(order.price) }),
    ...(order.line !== null && { line: order.line }),
    ...(order.keep && { keep: true }),
    ...(order.lapseReason && { lapseReason: order.lapseReason }),
  };
}
