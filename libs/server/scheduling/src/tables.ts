import type { Db } from '@pavilion/database';
import type { Generated, Kysely } from 'kysely';

export type Tables = {
  leases: { name: string; epoch: number; expires_at: Date };
  shared_clock: {
    is_only: Generated<boolean>;
    revision: number;
    lead_ms: number;
    set_at_ms: number;
    latest_ms: number;
  };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
