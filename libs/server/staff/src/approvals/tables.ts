import type { ApprovalKind, ApprovalStatus } from '@pavilion/contract/staff';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Generated, Kysely, Selectable } from 'kysely';

export type Tables = {
  approvals: {
    id: Generated<number>;
    kind: ApprovalKind;
    status: ApprovalStatus;
    brand_id: string;
    player_id: number | null;
    withdrawal_id: number | null;
    amount: Amount;
    reason: string | null;
    cause: string;
    asked_by: string;
    asked_at: Date;
    decided_by: string | null;
    decided_at: Date | null;
    note: string | null;
  };
  lone_moves: {
    kind: ApprovalKind;
    brand_id: string;
    player_id: number;
    staff_id: number;
    amount: Amount;
    at: Date;
  };
  approval_thresholds: { brand_id: string; threshold: Amount };
};

export type ApprovalRow = Selectable<Tables['approvals']>;

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
