import type { BetReceipt, BetStatus, CancelReason, LapseReason } from '@pavilion/contract/betting';
import type { MarketKind } from '@pavilion/contract/matches';
import { type Amount, amountToNumber, subtract, ZERO } from '@pavilion/money';
import { rateToNumber, type Terms } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import { sql } from 'kysely';
import { type Condition, eb, type Tables } from '../tables';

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
  cancelReason: CancelReason | null;
  state: Tables['orders']['state'];
  matched: Amount;
  matchedProfit: Amount;
  /** Its turn in the market's queues, given when it reaches the book. */
  priority: number;
  /** Its market's `seq` when it was last saved. */
  changedSeq: number;
}

/** Ids stay far below 2^53. */
export const toOrder = (row: Tables['orders']): Order => ({
  ...row,
  id: Number(row.id),
  marketId: row.market_id,
  playerId: row.player_id,
  runnerIndex: row.runner_index,
  isCashOut: row.is_cash_out,
  placedAt: row.placed_at,
  dueAt: row.due_at,
  lapseReason: row.lapse_reason,
  cancelReason: row.cancel_reason,
  matchedProfit: row.matched_profit,
  changedSeq: row.changed_seq,
});

/** As a literal, or a prepared statement could not use the index of that state. */
export const inState = (state: Order['state']): Condition => eb('state', '=', sql.lit(state));

export const IS_LIVE = eb.or([inState('pending'), inState('resting')]);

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
    ...(order.cancelReason && { cancelReason: order.cancelReason }),
  };
}
