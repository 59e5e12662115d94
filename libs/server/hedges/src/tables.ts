import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Kysely } from 'kysely';

export type Tables = {
  hedged_wagers: { consumer: string; reference: string; player_id: number; revision: number; hedged: Amount };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
