import type { UploadPurpose, UploadType } from '@pavilion/contract';
import type { Db } from '@pavilion/database';
import type { Generated, Kysely } from 'kysely';

export type Tables = {
  uploads: {
    id: Generated<number>;
    player_id: number;
    brand_id: string;
    purpose: UploadPurpose;
    content_type: UploadType;
    size_bytes: number;
    /** Null once the file is removed. */
    sealed: Buffer | null;
    is_accepted: Generated<boolean>;
    created_at: Date;
  };
};

export const tablesOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();
