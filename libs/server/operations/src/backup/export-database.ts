import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { type Database, type Db, isShortOfSpace, rowsOf, SPARE_MB } from '@pavilion/database';
import { UsageError } from '@pavilion/runtime';
import { sql } from 'kysely';
import { sequencesOf, type Table, tablesOf } from './catalogue';
import { BACKUP_NAME, BACKUP_VERSION, type BackupLine, type BackupSummary, type Row } from './format';

const ROWS_AT_ONCE = 1000;
/** One of these rows may hold a whole upload. */
const BINARY_ROWS_AT_ONCE = 4;

async function* readRows(db: Db, { name, columns }: Table): AsyncGenerator<Row[]> {
  const count = columns.some(({ type }) => type === 'bytea') ? BINARY_ROWS_AT_ONCE : ROWS_AT_ONCE;
  const texts = columns.map((column, at) => sql`${sql.id(column.name)}::text as ${sql.id(`c${at}`)}`);
  await sql`declare backup no scroll cursor for select ${sql.join(texts)} from ${sql.id(name)}`.execute(db);
  for (;;) {
    const rows = await rowsOf(db, sql<Record<string, string | null>>`fetch ${sql.lit(count)} from backup`);
    if (rows.length === 0) break;
    yield rows.map((row) => Object.values(row));
  }
  await sql`close backup`.execute(db);
}

const textOf = (...lines: BackupLine[]): string => lines.map((line) => `${JSON.stringify(line)}\n`).join('');

/** Puts the file on the disk and reads it back against its checksum, since older backups will go on its word. */
async function checkWritten(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  await pipeline(createReadStream(file), createGunzip(), nowhere);
}

interface ExportOptions {
  readonly signal?: AbortSignal;
  /** It gives up sooner than take the last of a disk, which a running database may share. */
  readonly sparesDisk?: boolean;
  /** Runs once the file is whole, and before it gets its name. */
  readonly beforeNaming?: () => Promise<void>;
}

/** Writes one moment of the whole database, uploads included. */
export async function exportDatabase(
  database: Database,
  file: string,
  { signal, sparesDisk, beforeNaming }: ExportOptions = {},
): Promise<BackupSummary> {
  if (existsSync(file)) throw new UsageError(`${file} exists already. Choose another name.`);
  const summary = { tables: 0, rows: 0 };

  function checkRoom(): void {
    if (sparesDisk && isShortOfSpace(dirname(file), SPARE_MB))
      throw new UsageError(
        `The backup would leave under ${SPARE_MB} MB free in ${dirname(file)}. Make room there.`,
      );
  }

  async function* contents(db: Db): AsyncGenerator<string> {
    await sql`set local datestyle = 'ISO'`.execute(db);
    const applied = await rowsOf(db, sql<{ position: number }>`select position from migrations order by 1`);
    const migrations = applied.map(({ position }) => position);
    yield textOf({ format: BACKUP_NAME, version: BACKUP_VERSION, migrations });
    for (const table of await tablesOf(db)) {
      summary.tables += 1;
      yield textOf({ table: table.name, columns: table.columns.map(({ name }) => name) });
      for await (const rows of readRows(db, table)) {
        checkRoom();
        summary.rows += rows.length;
        yield textOf(...rows);
      }
    }
    yield textOf({ sequences: await sequencesOf(db) }, { end: { rows: summary.rows } });
  }

  // Renamed when whole, so that a file with the chosen name is never half a backup.
  const draft = `${file}.${randomUUID()}.partial`;
  try {
    checkRoom();
    await database.snapshot((db) =>
      pipeline(contents(db), createGzip(), createWriteStream(draft, { mode: 0o600, flags: 'wx' }), {
        signal,
      }),
    );
    await checkWritten(draft);
    await beforeNaming?.();
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new UsageError(`Cannot write ${file}: ${message}`) : error;
  }
  return summary;
}
