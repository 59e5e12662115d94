import { MINUTE_MS } from '@pavilion/contract';
import { sql } from 'kysely';
import type { Platform } from '@pavilion/ports';
import { type Database, type Db, rowsOf } from '@pavilion/database';

const GROWTH_CHECK_MS = 10_000;
const FULL_UPKEEP_MS = 10 * MINUTE_MS;
/** Any plan will do for a table of fewer pages. */
const SMALL_TABLE_PAGES = 10;
/** About what a start after a kill has to replay, at most. */
const MAX_LOG_BYTES = 32 * 2 ** 20;

/** A prepared statement keeps its plan until its tables are analysed, even one made when they were nearly empty. */
async function tidyDoubledTables(db: Db): Promise<void> {
  const doubled = sql<{ name: string }>`
    select relname as name from pg_class where relkind = 'r' and relnamespace = 'public'::regnamespace
      and pg_relation_size(oid) / current_setting('block_size')::int > 2 * relpages + ${SMALL_TABLE_PAGES}`;
  for (const { name } of await rowsOf(db, doubled)) await sql`vacuum (analyze) ${sql.id(name)}`.execute(db);
}

async function shortenLongLog(database: Database): Promise<void> {
  const long = sql`select 1 from pg_control_checkpoint() where pg_current_wal_lsn() - redo_lsn > ${MAX_LOG_BYTES}`;
  if ((await rowsOf(database.db, long)).length > 0) await database.checkpoint();
}

/** PGlite has no background processes, so without this dead rows pile up and recovery after a kill gets ever longer. */
export function keepEmbeddedTidy({ database, jobs }: Pick<Platform, 'database' | 'jobs'>): void {
  if (database.kind !== 'embedded') return;
  const { db } = database;
  jobs.every('keep up with the embedded database', GROWTH_CHECK_MS, async () => {
    // A vacuum writes even while the database is read-only for want of space.
    await database.checkHealth();
    await tidyDoubledTables(db);
    await shortenLongLog(database);
  });
  jobs.every('tidy the embedded database', FULL_UPKEEP_MS, async () => {
    await database.checkHealth();
    await sql`vacuum (analyze)`.execute(db);
    await database.checkpoint();
  });
}
