import type {
  OddsAcceptance,
  SportsbookBetStatus,
  SportsbookLapseReason,
  SportsbookLeg,
  SportsbookLegNames,
} from '@pavilion/contract/sportsbook';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { FixedOdds } from '@pavilion/odds';
import type { Pool } from '@pavilion/push';
import type { Generated, Kysely } from 'kysely';

export type Tables = {
  sportsbook_bets: Record<'placed_at' | 'due_at', Date> & {
    id: Generated<bigint>;
    player_id: number;
    brand_id: string;
    pool: Pool;
    status: SportsbookBetStatus;
    lapse_reason: SportsbookLapseReason | null;
    accept: OddsAcceptance;
    stake: Amount;
    returns: Amount;
    revision: Generated<number>;
    delay_ms: number;
    settled_at: Date | null;
  };
  sportsbook_legs: Record<'place' | 'player_id' | 'suspensions' | 'withdrawn', number> & {
    bet_id: bigint;
    market_key: string;
    selection_id: bigint;
    names: SportsbookLegNames;
    hedge_group: string;
    seen_odds: FixedOdds;
    odds: FixedOdds;
    result: SportsbookLeg['result'];
    winners: Generated<number>;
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
