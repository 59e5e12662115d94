import type { Db } from '@pavilion/database';
import type { Generated, Kysely, Selectable } from 'kysely';

export type Tables = {
  player_tags: { player_id: number; brand_id: string; tag: string };
  erasures: {
    id: Generated<number>;
    player_id: number;
    brand_id: string;
    reason: string;
    asked_by: string;
    asked_at: Date;
    due_at: Date;
    erased_at: Date | null;
    check_at: Date | null;
  };
  retention_periods: { brand_id: string; years: number };
};

export type ErasureRow = Selectable<Tables['erasures']>;

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
