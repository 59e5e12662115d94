import type { StaffRole } from '@pavilion/contract';
import type { Db } from '@pavilion/database';
import type { Generated, Kysely, Selectable } from 'kysely';

export type Tables = {
  staff: {
    id: Generated<number>;
    username: string;
    password_hash: string;
    roles: StaffRole[];
    brand_ids: string[] | null;
    is_disabled: Generated<boolean>;
    totp_secret: string | null;
    totp_step: number | null;
    last_login_at: Date | null;
    created_at: Date;
  };
  staff_recovery_codes: { staff_id: number; code_hash: string };
  staff_sessions: { id: Generated<number>; staff_id: number; token_hash: string; expires_at: Date };
  staff_log: {
    id: Generated<bigint>;
    at: Date;
    username: string;
    address: string | null;
    action: string;
    target: string;
    details: string | null;
    reason: string | null;
  };
  staff_log_outcomes: { id: bigint; outcome: string; brand_id: string | null; player_id: number | null };
  staff_requests: {
    staff_id: number;
    target: string;
    key: string;
    input_hash: string;
    sealed_reply: string | null;
    forget_at: Date | null;
  };
  player_notes: { id: Generated<number>; player_id: number; author: string; text: string; created_at: Date };
};

export type StaffRow = Selectable<Tables['staff']>;

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
