import { sql } from 'kysely';
import { UsageError } from '@pavilion/runtime';
import { type Database, rowsOf } from './database';

export interface Migration {
  /** Its place among the migrations of all libraries. A released migration never changes. */
  readonly order: number;
  readonly name: string;
  readonly sql: string;
}

/** Any constant would do: it only makes nodes that start together take turns. */
const MIGRATION_LOCK = 4200;

/** Applies what is missing, all in one transaction. */
export async function migrate(database: Database, migrations: readonly Migration[]): Promise<void> {
  await database.transaction(async ({ db }) => {
    await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    await sql`create table if not exists migrations (position int primary key, name text not null)`.execute(
      db,
    );
    const applied = await rowsOf(db, sql<{ position: number; name: string }>`select * from migrations`);

    const unknown = applied.find(({ position }) => !migrations.some(({ order }) => order === position));
    if (unknown)
      throw new UsageError(`The database is from a newer Pavilion (it has the migration "${unknown.name}").`);

    const missing = migrations.filter(({ order }) => !applied.some(({ position }) => position === order));
    for (const migration of missing.sort((a, b) => a.order - b.order)) {
      await sql.raw(migration.sql).execute(db);
      await sql`insert into migrations values (${migration.order}, ${migration.name})`.execute(db);
    }
  });
}
