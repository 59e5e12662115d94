import type {
  CancelReason,
  CashOut,
  LapseReason,
  MarketOutcome,
  MatchLimits,
} from '@pavilion/contract/betting';
import type { LogEntry, MarketKind, MatchPhase, MatchSource, Score } from '@pavilion/contract/matches';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Side } from '@pavilion/odds';
import type { MatchListing } from '@pavilion/ports';
import type { Pool } from '@pavilion/push';
import {
  type AliasableExpression,
  type Expression,
  expressionBuilder,
  type Generated,
  type Kysely,
  type SqlBool,
} from 'kysely';
import type { MarketRow } from './markets/market-row';
import type { StoredPosition } from './positions/position';

/** Each market has a book for each pool. */
interface InBook {
  market_id: number;
  pool: Pool;
}

/** What the columns mean is told in the migrations. */
export type Tables = {
  matches: {
    id: Generated<number>;
    feed_key: string | null;
    source: MatchSource;
    sport_id: number;
    name: string;
    competition: string | null;
    credit: string | null;
    starts_at: Date;
    phase: Generated<MatchPhase>;
    score: Score | null;
    version: Generated<number>;
    heartbeat_at: Date | null;
    finished_at: Date | null;
    limits: Generated<MatchLimits>;
    is_held: Generated<boolean>;
    is_pruned: Generated<boolean>;
    result_number: bigint | null;
    search_text: string;
    recorded: NonNullable<MatchListing['recorded']> | null;
    expires_at: Date | null;
  };
  match_log: { match_id: number; position: number; entry: LogEntry };
  match_archives: { match_id: number; packed: Uint8Array };
  markets: Pick<MarketRow, 'key' | 'kind' | 'name' | 'type' | 'params' | 'runners' | 'prices' | 'quote'> &
    Pick<MarketRow, 'probabilities' | 'scores' | 'review' | 'suspensions' | 'seq' | 'result' | 'revision'> & {
      id: Generated<number>;
      match_id: number;
      is_main: boolean;
      bet_delay_ms: number;
      in_play: boolean;
      feed_suspended: boolean;
      staff_suspended: boolean;
      ball_running: boolean;
      last_priority: number;
      cash_outs_waiting: number;
      closed_at: Date | null;
      results_heard: number | null;
      correction: NonNullable<MarketOutcome['correction']> | null;
      settled_at: Date | null;
    };
  orders: InBook & {
    id: bigint;
    player_id: number;
    kind: MarketKind;
    runner_index: number;
    line: number | null;
    side: Side;
    price: number;
    stake: Amount;
    hedge: Amount;
    keep: boolean;
    is_cash_out: boolean;
    matched: Amount;
    matched_profit: Amount;
    state: 'pending' | 'resting' | 'filled' | 'cancelled' | 'lapsed';
    lapse_reason: LapseReason | null;
    cancel_reason: CancelReason | null;
    priority: number;
    due_at: Date | null;
    suspensions: number;
    changed_seq: number;
    placed_at: Date;
    settled_at: Date | null;
  };
  fills: {
    id: Generated<bigint>;
    market_id: number;
    back_order_id: bigint | null;
    lay_order_id: bigint | null;
    price: number;
    stake: Amount;
    filled_at: Date;
  };
  positions: InBook & {
    player_id: number;
    runners: StoredPosition;
    result: Amount | null;
    commission: Amount | null;
    staked: Amount | null;
    settled_at: Date | null;
    earlier_result: Amount | null;
    earlier_commission: Amount | null;
  };
  cash_outs: InBook & {
    id: bigint;
    player_id: number;
    percent: number;
    profit: Amount;
    min_profit: Amount;
    status: CashOut['status'];
    failure: CashOut['failure'];
    due_at: Date;
    suspensions: number;
  };
  traded_volumes: InBook & { runner_index: number; price: number; stake: Amount };
  price_history: InBook & { slot: number; at: Date; prices: (number | null)[]; matched: Amount };
  daily_profits: Record<'staked' | 'result' | 'commission', Amount> & {
    player_id: number;
    day: Date;
    sport_id: number;
    kind: MarketKind;
    last_settled_at: Date;
    markets: number;
  };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();

/** For the parts that several queries share. `eb.and({ column: value })` passes over what is undefined. */
export const eb = expressionBuilder<Tables, keyof Tables>();

export type Condition = Expression<SqlBool>;

/** How many rows meet the condition, as a number where PostgreSQL would give a bigint. */
export const countOf = (where: Condition = eb.lit(true)): AliasableExpression<number> =>
  eb.cast<number>(eb.fn.countAll().filterWhere(where), 'integer');
