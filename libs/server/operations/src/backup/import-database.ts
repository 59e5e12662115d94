import { type Database, type Db, migrate, type Migration } from '@pavilion/database';
import { codeOf, UsageError } from '@pavilion/runtime';
import { expireLeases } from '@pavilion/scheduling';
import { addVaultTask } from '@pavilion/vault';
import { type RawBuilder, sql } from 'kysely';
import { type Column, foreignKeysOf, type Table, tablesOf } from './catalogue';
import { BACKUP_NAME, BACKUP_VERSION, type BackupLine, type BackupSummary, type Row } from './format';
import { readBackup } from './read-backup';

const BATCH_CHARACTERS = 2_000_000;
/** PostgreSQL's classes for a bad value and for a broken constraint. */
const BAD_DATA = /^2[23]/;

type Refuse = (cause: string) => never;

async function insertRows(db: Db, { name, columns }: Table, rows: readonly Row[]): Promise<void> {
  if (rows.length === 0) return;
  const values = columns.map(({ type }, at) => sql`(line ->> ${sql.lit(at)})::${sql.raw(type)}`);
  const insert = sql`
    insert into ${sql.id(name)} (${sql.join(columns.map((column) => sql.id(column.name)))}) overriding system value
    select ${sql.join(values)} from jsonb_array_elements(${JSON.stringify(rows)}::text::jsonb) as lines(line)`;
  await insert.execute(db);
}

async function loadLines(
  db: Db,
  tables: readonly Table[],
  lines: AsyncIterable<BackupLine>,
  refuse: Refuse,
): Promise<BackupSummary> {
  const summary = { tables: 0, rows: 0 };
  let table: Table | undefined;
  let [batch, characters]: [Row[], number] = [[], 0];
  async function flush(): Promise<void> {
    if (table) await insertRows(db, table, batch);
    summary.rows += batch.length;
    [batch, characters] = [[], 0];
  }

  let isWhole = false;
  for await (const line of lines) {
    if (Array.isArray(line)) {
      if (line.length !== table?.columns.length) refuse('it is damaged');
      batch.push(line);
      characters += line.reduce((sum, text) => sum + (text?.length ?? 0) + 1, 0);
      if (characters > BATCH_CHARACTERS) await flush();
      continue;
    }
    await flush();
    if ('table' in line && Array.isArray(line.columns)) {
      const known = tables.find(({ name }) => name === line.table);
      const columnNamed = (wanted: string): Column =>
        known?.columns.find(({ name }) => name === wanted) ??
        refuse(`this version has no ${line.table}.${wanted}`);
      table = { name: line.table, columns: line.columns.map(columnNamed) };
      summary.tables += 1;
    } else if ('sequences' in line) {
      for (const [name, value] of Object.entries(line.sequences))
        await sql`select setval(quote_ident(${name})::regclass, ${value}::bigint)`.execute(db);
    } else if ('end' in line) isWhole = line.end.rows === summary.rows;
    else refuse('it is damaged');
  }
  return isWhole ? summary : refuse('it is damaged or cut short');
}

/** Tables come in any order and may refer to one another, so keys are checked once all are in. */
async function withoutChecks<Result>(
  db: Db,
  tables: readonly Table[],
  work: () => Promise<Result>,
): Promise<Result> {
  const keys = await foreignKeysOf(db);
  const alter = (table: string, change: RawBuilder<unknown>): Promise<unknown> =>
    sql`alter table ${sql.id(table)} ${change}`.execute(db);
  for (const key of keys) await alter(key.table, sql`drop constraint ${sql.id(key.name)}`);
  for (const { name } of tables) await alter(name, sql`disable trigger user`);
  const result = await work();
  for (const { name } of tables) await alter(name, sql`enable trigger user`);
  for (const key of keys)
    await alter(key.table, sql`add constraint ${sql.id(key.name)} ${sql.raw(key.definition)}`);
  return result;
}

/** Fills an empty database from a backup and brings it up to date, all or nothing, `finish` included. */
export async function importDatabase(
  database: Database,
  file: string,
  migrations: readonly Migration[],
  finish?: (db: Db) => Promise<void>,
): Promise<BackupSummary> {
  const refuse: Refuse = (cause) => {
    throw new UsageError(`Cannot import ${file}: ${cause}.`);
  };
  const lines = readBackup(file);
  try {
    const { value: header } = await lines.next();
    const isOurs = header && 'format' in header && header.format === BACKUP_NAME;
    if (!isOurs || !Array.isArray(header.migrations)) return refuse('it is not a Pavilion backup');
    const applied = migrations.filter(({ order }) => header.migrations.includes(order));
    if (header.version > BACKUP_VERSION || applied.length < header.migrations.length)
      refuse('it is from a newer Pavilion');

    const summary = await database.transaction(async (tx) => {
      const { db } = tx;
      if ((await tablesOf(db)).length > 0)
        refuse('the database is not empty. Give a new DATA_DIR, or a DATABASE_URL with no tables');
      const within: Database = { ...database, transaction: (work) => work(tx) };
      await migrate(within, applied);
      const tables = await tablesOf(db);
      const loaded = await withoutChecks(db, tables, async () => {
        // A migration may have put in first rows, which the backup has too.
        for (const { name } of tables) await sql`delete from ${sql.id(name)}`.execute(db);
        return loadLines(db, tables, lines, refuse);
      });
      await migrate(within, migrations);
      // Players may have seen what these secrets went on to give, after the backup was made.
      await addVaultTask(db, 'retire');
      // Their holders run another database.
      await expireLeases(db);
      await finish?.(db);
      return loaded;
    });
    await sql`analyze`.execute(database.db);
    return summary;
  } catch (error) {
    if (BAD_DATA.test(codeOf(error) ?? '')) refuse(`it is damaged (${(error as Error).message})`);
    throw error;
  } finally {
    await lines.return(undefined);
  }
}
