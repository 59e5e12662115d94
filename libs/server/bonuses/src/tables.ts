import type { BonusStatus, BonusTerms, OfferSettings } from '@pavilion/contract/bonus';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Generated, JSONColumnType, Kysely } from 'kysely';

/** What the columns mean is told in the migrations. */
export type Tables = {
  bonus_offers: {
    id: Generated<number>;
    brand_id: string;
    code: string;
    settings: JSONColumnType<OfferSettings>;
    revision: Generated<number>;
    claims: Generated<number>;
    created_at: Date;
  };
  bonus_claims: {
    id: Generated<number>;
    offer_id: number | null;
    granted_by: string | null;
    player_id: number;
    terms: JSONColumnType<BonusTerms>;
    status: BonusStatus;
    amount: Amount;
    rollover: Amount;
    counted: Generated<Amount>;
    released: Generated<Amount>;
    version: Generated<number>;
    deposit_id: number | null;
    cashback_until: Date | null;
    claimed_at: Date;
    expires_at: Date;
    ended_at: Date | null;
  };
  rewarded_wagers: {
    reference: string;
    player_id: number;
    revision: number;
    is_reversal: boolean;
    claim_id: number | null;
    counted: Amount;
    points: Amount;
  };
  bonus_costs: { id: Generated<bigint>; player_id: number; amount: Amount; paid_at: Date };
  loyalty_rates: { brand_id: string; rate_bps: number };
  loyalty_accounts: {
    player_id: number;
    brand_id: string;
    earned: Amount;
    converted: Generated<Amount>;
    version: Generated<number>;
  };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
