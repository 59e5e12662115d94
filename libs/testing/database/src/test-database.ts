import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import {
  type Database,
  databaseOnPglite,
  migrate,
  type Migration,
  openPostgres,
  rowsOf,
} from '@pavilion/database';
import { createLogger } from '@pavilion/runtime';
import { sql } from 'kysely';

/** Jest's `postgres` project sets this to TEST_DATABASE_URL. Everywhere else tests get the embedded database. */
export const POSTGRES_URL = (globalThis as { PAVILION_POSTGRES_URL?: string }).PAVILION_POSTGRES_URL;

const TEMPLATES = resolve(import.meta.dirname, '../../../../node_modules/.cache/pavilion');

// A test database is too short-lived to repay the optimising of its WebAssembly.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');

const log = createLogger('error');

/** Each database is a copy of a template that has these migrations, which is made on first use. */
const templateNameOf = (migrations: readonly Migration[]): string =>
  `pavilion_template_${createHash('sha256').update(JSON.stringify(migrations)).digest('hex').slice(0, 16)}`;

/** Most of the time that a copy takes to open goes on the size of its files and buffers. */
async function smallestPglite(): Promise<PGlite> {
  const pglite = await PGlite.create({
    initDbStartParams: ['--wal-segsize=1', '--set=shared_buffers=16MB', '--set=min_wal_size=2MB'],
  });
  for (const unused of ['template0', 'template1']) {
    await pglite.exec(`alter database ${unused} is_template false`);
    await pglite.exec(`drop database ${unused}`);
  }
  return pglite;
}

async function migratedPglite(migrations: readonly Migration[]): Promise<PGlite> {
  const pglite = await PGlite.create({ loadDataDir: await embeddedTemplate([]) });
  const database = databaseOnPglite(pglite, log, async () => undefined);
  await migrate(database, migrations).finally(() => database.close());
  return pglite;
}

async function embeddedTemplate(migrations: readonly Migration[]): Promise<Blob> {
  const file = join(TEMPLATES, `${templateNameOf(migrations)}.tar`);
  if (!existsSync(file)) {
    const pglite = await (migrations.length > 0 ? migratedPglite(migrations) : smallestPglite());
    await pglite.exec('checkpoint');
    const dump = await pglite.dumpDataDir('none');
    await pglite.close();
    const draft = `${file}.${randomUUID()}`;
    mkdirSync(TEMPLATES, { recursive: true });
    writeFileSync(draft, new Uint8Array(await dump.arrayBuffer()));
    renameSync(draft, file);
  }
  return new Blob([readFileSync(file)]);
}

export async function openInMemory(migrations: readonly Migration[] = []): Promise<Database> {
  const pglite = await PGlite.create({ loadDataDir: await embeddedTemplate(migrations) });
  return databaseOnPglite(pglite, log, () => pglite.close());
}

const newName = (): string => `pavilion_test_${randomUUID().replaceAll('-', '')}`;
const urlOf = (serverUrl: string, name: string): string =>
  Object.assign(new URL(serverUrl), { pathname: name }).href;

async function serverTemplate(
  admin: Database,
  serverUrl: string,
  migrations: readonly Migration[],
): Promise<string> {
  if (migrations.length === 0) return 'template1';
  const name = templateNameOf(migrations);
  if ((await rowsOf(admin.db, sql`select from pg_database where datname = ${name}`)).length > 0) return name;
  const draft = newName();
  await sql`create database ${sql.id(draft)}`.execute(admin.db);
  const database = await openPostgres(urlOf(serverUrl, draft), log);
  await migrate(database, migrations).finally(() => database.close());
  // Another suite may have been quicker.
  await sql`alter database ${sql.id(draft)} rename to ${sql.id(name)}`
    .execute(admin.db)
    .catch(() => sql`drop database ${sql.id(draft)}`.execute(admin.db));
  return name;
}

export async function openOnServer(
  serverUrl: string,
  migrations: readonly Migration[] = [],
): Promise<Database & { url: string }> {
  const name = newName();
  const admin = await openPostgres(serverUrl, log);
  const template = await serverTemplate(admin, serverUrl, migrations);
  await sql`create database ${sql.id(name)} template ${sql.id(template)}`.execute(admin.db);
  const url = urlOf(serverUrl, name);
  const database = await openPostgres(url, log);
  return {
    ...database,
    url,
    async close() {
      await database.close();
      await sql`drop database ${sql.id(name)} with (force)`.execute(admin.db);
      await admin.close();
    },
  };
}

/** A new database with these migrations, which is gone once it is closed. On a PostgreSQL server it has a `url`. */
export const openTestDatabase = (
  migrations: readonly Migration[] = [],
): Promise<Database & { url?: string }> =>
  POSTGRES_URL ? openOnServer(POSTGRES_URL, migrations) : openInMemory(migrations);
