import { sql } from 'kysely';
import { type Database, type Db, type Migration, rowsOf } from '@pavilion/database';
import { expireLeases } from './leases';
import { tablesOf } from './tables';

export const clockMigration: Migration = {
  order: 330,
  name: 'the shared clock',
  sql: `
    create table shared_clock (
      is_only boolean primary key default true check (is_only),
      revision int not null,
      lead_ms float8 not null,
      set_at_ms float8 not null,
      latest_ms float8 not null
    );`,
};

/** How the nodes' time follows from the clock of the database's host. */
export interface ClockRecord {
  /** Counts the changes of the lead. */
  readonly revision: number;
  /** How far the nodes were ahead of the host when the host read `setAtMs`. */
  readonly leadMs: number;
  readonly setAtMs: number;
  /** The latest time that a node has reported. */
  readonly latestMs: number;
}

export interface ClockReading extends ClockRecord {
  readonly hostMs: number;
}

export async function readClock({ db, kind }: Database): Promise<ClockReading> {
  const [reading] = await rowsOf(
    db,
    sql<ClockReading>`
      select extract(epoch from clock_timestamp())::float8 * 1000 as "hostMs", coalesce(revision, 0) as revision,
        coalesce(lead_ms, 0) as "leadMs", coalesce(set_at_ms, 0) as "setAtMs", coalesce(latest_ms, 0) as "latestMs"
      from (select) as always left join shared_clock on true`,
  );
  // The embedded database's host is this process.
  return { ...(reading as ClockReading), ...(kind === 'embedded' && { hostMs: Date.now() }) };
}

/** Of nodes that saw the same step, the first is heard. */
export async function reviseClock({ db }: Database, record: ClockRecord): Promise<void> {
  const { revision, latestMs } = record;
  const row = { revision, lead_ms: record.leadMs, set_at_ms: record.setAtMs, latest_ms: latestMs };
  const revised = { ...row, latest_ms: sql<number>`greatest(shared_clock.latest_ms, ${latestMs})` };
  await tablesOf(db)
    .insertInto('shared_clock')
    .values(row)
    .onConflict((kept) =>
      kept.column('is_only').doUpdateSet(revised).where('shared_clock.revision', '<', revision),
    )
    .execute();
}

export async function reportTime({ db }: Database, nowMs: number): Promise<void> {
  await tablesOf(db)
    .updateTable('shared_clock')
    .set({ latest_ms: nowMs })
    .where('latest_ms', '<', nowMs)
    .execute();
}

export async function forgetClock(db: Db): Promise<void> {
  await tablesOf(db).deleteFrom('shared_clock').execute();
  await expireLeases(db);
}
