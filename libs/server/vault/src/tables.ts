import type { Db } from '@pavilion/database';
import type { Generated, Kysely } from 'kysely';

export type Tables = {
  vault_keys: { id: number; key: string; is_wrapped: boolean; is_lost: Generated<boolean> };
  vault_tasks: { name: string };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
