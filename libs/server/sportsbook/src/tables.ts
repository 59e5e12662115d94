import type {
  BuilderPart,
  CashOutFailure,
  OddsAcceptance,
  SportsbookBetStatus,
  SportsbookCashOut,
  SportsbookLapseReason,
  SportsbookLeg,
  SportsbookLegNames,
} from '@pavilion/contract/sportsbook';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { BetSystem, FixedOdds } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import { type Generated, type Kysely, sql } from 'kysely';
import type { Claim, Goals } from './scores/claims';

export type Tables = {
  sportsbook_bets: Record<'placed_at' | 'due_at', Date> & {
    id: Generated<bigint>;
    player_id: number;
    brand_id: string;
    pool: Pool;
    status: SportsbookBetStatus;
    lapse_reason: SportsbookLapseReason | null;
    accept: OddsAcceptance;
    system: BetSystem | null;
    stake: Amount;
    returns: Amount;
    cashed_stake: Generated<Amount>;
    cashed_out: Generated<Amount>;
    revision: Generated<number>;
    delay_ms: number;
    settled_at: Date | null;
  };
  sportsbook_legs: Record<'place' | 'player_id' | 'suspensions' | 'withdrawn', number> & {
    bet_id: bigint;
    market_key: string;
    selection_id: bigint;
    names: SportsbookLegNames;
    parts: BuilderPart[] | null;
    claims: Claim[] | null;
    is_by_score: boolean;
    final: NonNullable<SportsbookLeg['final']> | null;
    hedge_group: string;
    seen_odds: FixedOdds;
    odds: FixedOdds;
    result: SportsbookLeg['result'];
    winners: Generated<number>;
  };
  sportsbook_cash_outs: Record<'percent' | 'delay_ms', number> & {
    id: Generated<bigint>;
    bet_id: bigint;
    status: SportsbookCashOut['status'];
    failure: CashOutFailure | null;
    accepted: Amount;
    stake: Amount | null;
    paid: Amount | null;
    noted: Record<'place' | 'suspensions' | 'withdrawn', number>[];
    due_at: Date;
  };
  sportsbook_scores: Record<'game_id' | 'market_id', number> & {
    pool: Pool;
    name: string;
    starts_at: Date;
    from_feed: Goals | null;
    entered: Goals | null;
    is_waiting: boolean;
  };
  sportsbook_unpaid: { id: Generated<bigint>; bet_id: bigint };
  sportsbook_draws: {
    event_key: string;
    starts_at: Date;
    seed: string | null;
    sealed_seed: string | null;
    has_bets: Generated<boolean>;
    due_at: Date | null;
  };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();

/** What of a bet's stake was not cashed out. */
export const LIVE_STAKE = sql<Amount>`(stake - cashed_stake)`;

/** What the house loses if some open bets all win. */
export const LIABILITY = sql<Amount>`sum(greatest(returns - cashed_out - ${LIVE_STAKE}, 0))::bigint`;
