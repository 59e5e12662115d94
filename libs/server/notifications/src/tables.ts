import type { Toast } from '@pavilion/contract';
import type { Db } from '@pavilion/database';
import type { Generated, Kysely } from 'kysely';

export type Tables = {
  notifications: {
    id: Generated<bigint>;
    player_id: number;
    toast: Toast;
    is_read: Generated<boolean>;
    created_at: Date;
  };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
