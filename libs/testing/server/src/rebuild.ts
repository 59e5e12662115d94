import { sql } from 'kysely';
import { migrations } from '../../../../apps/server/src/migrations';
import type { TestServer } from './test-server';

/** Drops a table of totals and runs its migration again, as an upgrade would on the same rows. */
export async function rebuildTotals({ database: { db } }: TestServer, table: string) {
  await sql`drop table ${sql.id(table)}`.execute(db);
  const migration = migrations.find((each) => each.sql.includes(`create table ${table} (`))!;
  await sql.raw(migration.sql).execute(db);
}
