import type { Upload } from '@pavilion/contract';
import type { KycReason, KycStatus } from '@pavilion/contract/kyc';
import type { Db } from '@pavilion/database';
import type { ColumnType, Generated, Kysely, Selectable } from 'kysely';

export type Tables = {
  kyc_requests: {
    id: Generated<number>;
    player_id: number;
    brand_id: string;
    status: KycStatus;
    sealed_values: string;
    files: ColumnType<Record<string, Upload>, string, never>;
    reason: KycReason | null;
    note: string | null;
    created_at: Date;
    decided_at: Date | null;
    decided_by: string | null;
    document_expires_at: Date | null;
    due_at: Date | null;
  };
  kyc_words: { request_id: number; marks: string[] };
  kyc_corrections: {
    id: Generated<number>;
    player_id: number;
    request_id: number;
    fields: string[];
    sealed_before: string;
    corrected_by: string;
    at: Date;
  };
  sample_players: { brand_id: string; player_id: number; sealed_password: string };
};

export type RequestRow = Selectable<Tables['kyc_requests']>;

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
