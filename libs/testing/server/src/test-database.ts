import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { type Database, databaseOnPglite, openPostgres } from '@pavilion/database';
import { createLogger } from '@pavilion/runtime';
import { sql } from 'kysely';

/** Jest's `postgres` project sets this to TEST_DATABASE_URL. Everywhere else tests get the embedded database. */
export const POSTGRES_URL = (globalThis as { PAVILION_POSTGRES_URL?: string }).PAVILION_POSTGRES_URL;

const TEMPLATE = resolve(import.meta.dirname, '../../../../node_modules/.cache/pavilion/empty-database.tar');

// A test database is too short-lived to repay the optimising of its WebAssembly.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');

const log = createLogger('error');

/** Loading an empty database takes a fraction of the time that initialising one does. */
async function emptyTemplate(): Promise<Blob> {
  if (!existsSync(TEMPLATE)) {
    const pglite = await PGlite.create();
    const dump = await pglite.dumpDataDir('none');
    await pglite.close();
    const draft = `${TEMPLATE}.${randomUUID()}`;
    mkdirSync(dirname(TEMPLATE), { recursive: true });
    writeFileSync(draft, new Uint8Array(await dump.arrayBuffer()));
    renameSync(draft, TEMPLATE);
  }
  return new Blob([readFileSync(TEMPLATE)]);
}

export async function openOnServer(serverUrl: string): Promise<Database & { url: string }> {
  const name = `pavilion_test_${randomUUID().replaceAll('-', '')}`;
  const admin = await openPostgres(serverUrl, log);
  await sql`create database ${sql.id(name)}`.execute(admin.db);
  const url = new URL(serverUrl);
  url.pathname = name;
  const database = await openPostgres(url.href, log);
  return {
    ...database,
    url: url.href,
    async close() {
      await database.close();
      await sql`drop database ${sql.id(name)} with (force)`.execute(admin.db);
      await admin.close();
    },
  };
}

/** A new, empty database that is gone once it is closed. On a PostgreSQL server it has a `url`. */
export async function openTestDatabase(): Promise<Database & { url?: string }> {
  return POSTGRES_URL ? openOnServer(POSTGRES_URL) : openInMemory();
}

export async function openInMemory(): Promise<Database> {
  const pglite = await PGlite.create({ loadDataDir: await emptyTemplate() });
  return databaseOnPglite(pglite, log, () => pglite.close());
}
