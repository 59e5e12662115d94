import { type Db, rowsOf } from '@pavilion/database';
import { sql } from 'kysely';

export interface Column {
  readonly name: string;
  /** As it is written in a cast. */
  readonly type: string;
}

export interface Table {
  readonly name: string;
  readonly columns: readonly Column[];
}

/** Read from the database itself, so that a new table is backed up without anyone remembering to. */
export function tablesOf(db: Db): Promise<Table[]> {
  return rowsOf(
    db,
    sql<Table>`
      select relname::text as name,
        json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where relnamespace = current_schema()::regnamespace and relkind = 'r' and relname <> 'migrations'
        and attnum > 0 and not attisdropped and attgenerated = ''
      group by relname order by relname`,
  );
}

type ForeignKey = Record<'table' | 'name' | 'definition', string>;

export function foreignKeysOf(db: Db): Promise<ForeignKey[]> {
  return rowsOf(
    db,
    sql<ForeignKey>`
      select relname::text as table, conname::text as name, pg_get_constraintdef(pg_constraint.oid) as definition
      from pg_constraint join pg_class on pg_class.oid = conrelid
      where contype = 'f' and connamespace = current_schema()::regnamespace`,
  );
}

/** The last value of each sequence that has been used. */
export async function sequencesOf(db: Db): Promise<Record<string, string>> {
  const rows = await rowsOf(
    db,
    sql<{ name: string; value: string }>`
      select sequencename::text as name, last_value::text as value from pg_sequences
      where schemaname = current_schema() and last_value is not null`,
  );
  return Object.fromEntries(rows.map(({ name, value }) => [name, value]));
}
