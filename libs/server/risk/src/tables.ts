import type { ReviewReason } from '@pavilion/contract/protection';
import type { AlertKind, AlertOutcome, BrandThresholds } from '@pavilion/contract/risk';
import type { Db } from '@pavilion/database';
import type { ColumnType, Generated, Kysely, Selectable } from 'kysely';
import type { Finding } from './alerts/finding';
import type { Dealings } from './exchange/dealings';
import type { Sign } from './links/signs';

type Json<Value, Given = string> = ColumnType<Value, Given, string>;

/** What the columns mean is told in the migrations. */
export type Tables = {
  alerts: {
    id: Generated<number>;
    kind: AlertKind;
    player_ids: number[];
    held_ids: number[];
    brand_ids: string[];
    findings: Json<Finding[]>;
    rises: Json<ReviewReason[], string | undefined>;
    revision: Generated<number>;
    opened_at: Date;
    reviewed_at: Date | null;
    reviewed_by: string | null;
    outcome: AlertOutcome | null;
    note: string | null;
  };
  account_marks: {
    id: Generated<number>;
    player_id: number;
    sign: Sign | 'file';
    fingerprint: string;
    source_id: number | null;
    seen_at: Date;
  };
  pair_markets: {
    low_id: number;
    high_id: number;
    market_id: number;
    dealings: Json<Dealings>;
    traded_at: Date;
  };
  risk_progress: { name: string; progress: Json<unknown> };
  risk_thresholds: { brand_id: string; thresholds: Json<BrandThresholds['thresholds']> };
};

export type AlertRow = Selectable<Tables['alerts']>;

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
