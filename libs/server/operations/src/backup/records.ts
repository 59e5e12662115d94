import type { BackupOrigin } from '@pavilion/contract/staff';
import type { Db } from '@pavilion/database';
import type { Generated, Insertable, Kysely, Selectable } from 'kysely';

type Tables = {
  backups: {
    id: Generated<number>;
    origin: BackupOrigin;
    started_by: string | null;
    file: string;
    started_at: Date;
    ended_at: Date | null;
    bytes: bigint | null;
    failure: string | null;
  };
};

export type BackupRow = Selectable<Tables['backups']>;

export const recordsOf = (db: Db): Kysely<Tables> => db.withTables<Tables>();

export const addRecord = (db: Db, record: Insertable<Tables['backups']>): Promise<BackupRow> =>
  recordsOf(db).insertInto('backups').values(record).returningAll().executeTakeFirstOrThrow();

/** A backup holds its own record, as still being made. Restored, that would pass for one that was cut short. */
export async function forgetUnfinishedBackups(db: Db): Promise<void> {
  await recordsOf(db).deleteFrom('backups').where('ended_at', 'is', null).execute();
}
