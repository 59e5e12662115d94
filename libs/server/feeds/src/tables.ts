import type { Db } from '@pavilion/database';
import type { Kysely } from 'kysely';

export type Tables = {
  feed_matches: { key: string; source: string; memo: unknown; sealed_memo: string | null; position: number };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
