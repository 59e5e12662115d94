import type {
  AffiliateDeal,
  AffiliateMonth,
  AffiliateStatementStatus,
  AffiliateStatus,
  ReferralRefusal,
  ReferralStatus,
  ReferralTerms,
} from '@pavilion/contract/referral';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { ColumnType, Generated, Kysely, Selectable } from 'kysely';

type Json<Value> = ColumnType<Value, Value extends null ? undefined : string, string>;

export type Tables = {
  referral_terms: { brand_id: string; money_mode: string; terms: Json<ReferralTerms> };
  referral_codes: { player_id: number; brand_id: string; code: string };
  referral_sources: { referrer_id: number; source: string; visits: Generated<number> };
  /** A day is compared and written as `YYYY-MM-DD`. */
  referral_days: { referrer_id: number; day: string; visits: number };
  referral_visitors: { day: string; referrer_id: number; visitor_hash: string };
  referrals: {
    id: Generated<number>;
    player_id: number;
    referrer_id: number;
    affiliate_id: number | null;
    brand_id: string;
    source: string;
    status: ReferralStatus;
    refusal: ReferralRefusal | null;
    reward: Amount;
    min_deposit: Amount;
    min_stake: Amount;
    expires_at: Date;
    staked: Generated<Amount>;
    created_at: Date;
    active_at: Date;
    qualified_at: Date | null;
    due_at: Date | null;
  };
  affiliates: {
    id: Generated<number>;
    player_id: number;
    brand_id: string;
    status: AffiliateStatus;
    channel: string;
    plan: string;
    deal: Json<AffiliateDeal | null>;
    reason: string | null;
    decided_by: string | null;
    created_at: Date;
    ended_at: Date | null;
    open_month: Date | null;
    carried: Generated<Amount>;
  };
  affiliate_statements: {
    id: Generated<number>;
    affiliate_id: number;
    player_id: number;
    brand_id: string;
    month: string;
    figures: Json<AffiliateMonth>;
    total: Amount;
    status: AffiliateStatementStatus;
    reason: string | null;
    decided_by: string | null;
    decided_at: Date | null;
  };
};

export type ReferralRow = Selectable<Tables['referrals']>;
export type AffiliateRow = Selectable<Tables['affiliates']>;
export type StatementRow = Selectable<Tables['affiliate_statements']>;

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
