import { sql } from 'kysely';
import { type Database, type Db, type Migration, rowsOf } from '@pavilion/database';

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
  await sql`
    insert into shared_clock values (true, ${record.revision}, ${record.leadMs}, ${record.setAtMs}, ${record.latestMs})
    on conflict (is_only) do update set revision = excluded.revision, lead_ms = excluded.lead_ms,
      set_at_ms = excluded.set_at_ms, latest_ms = greatest(shared_clock.latest_ms, excluded.latest_ms)
    where shared_clock.revision < excluded.revision`.execute(db);
}

export async function reportTime({ db }: Database, nowMs: number): Promise<void> {
  await sql`update shared_clock set latest_ms = ${nowMs} where latest_ms < ${nowMs}`.execute(db);
}

/** Leases go with it, since their expiries are in the time that is forgotten. */
export async function forgetClock(db: Db): Promise<void> {
  await sql`delete from shared_clock`.execute(db);
  await sql`update leases set expires_at = 'epoch'`.execute(db);
}
