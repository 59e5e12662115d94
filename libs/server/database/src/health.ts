import { sql } from 'kysely';
import { databaseError, DISK_FULL } from './failures';
import type { Db } from './statements';

export async function checkWritable(db: Db): Promise<void> {
  const { rows } = await sql<{ is: string }>`select current_setting('transaction_read_only') as is`.execute(
    db,
  );
  if (rows[0]?.is === 'on') throw databaseError(DISK_FULL, 'The database is read-only. Is its disk full?');
}

/** SQL cannot ask for a server's free space, so this has it write a scratch file of about 10 MB. Call in a transaction. */
export async function checkRoom(db: Db): Promise<void> {
  await sql`set local work_mem = '64kB'`.execute(db);
  await sql`
    with filler as materialized (select repeat('x', 1000) || n from generate_series(1, 10000) as n)
    select count(*) from filler`.execute(db);
}
