import type { Database, Db } from '@pavilion/database';
import { sql } from 'kysely';

/** A snapshot that reads the database as a change would leave it. The change is then rolled back. */
export const snapshotAfter =
  (database: Database, change: (db: Db) => Promise<void>): Database['snapshot'] =>
  async <Result>(read: (db: Db) => Promise<Result>) => {
    const rollBack = new Error('The change was only for the snapshot');
    let result: Result | undefined;
    await database
      .transaction(async ({ db }) => {
        await sql`set transaction isolation level repeatable read`.execute(db);
        await change(db);
        result = await read(db);
        throw rollBack;
      })
      .catch((error: unknown) => {
        if (error !== rollBack) throw error;
      });
    return result as Result;
  };
