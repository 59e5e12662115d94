import type { Migration } from '@pavilion/database';
import { sql } from 'kysely';
import type { TestServer } from './test-server';

/** Drops a table of totals and runs its migration again, as an upgrade would on the same rows. */
export async function rebuildTotals(
  { database: { db } }: TestServer,
  table: string,
  migrations: Migration[],
) {
  await sql`drop table ${sql.id(table)}`.execute(db);
  const migration = migrations.find((each) => each.sql.includes(`create table ${table} (`))!;
  await sql.raw(migration.sql).execute(db);
}
