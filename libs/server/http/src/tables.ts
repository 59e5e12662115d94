import type { Db } from '@pavilion/database';
import type { Kysely } from 'kysely';

export type Tables = {
  idempotency_keys: {
    player_id: number;
    key: string;
    input_hash: string;
    status: number;
    body: unknown;
    created_at: Date;
  };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
