import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Database, migrate, openEmbedded, openPostgres } from '@pavilion/database';
import { createLogger, type Logger, UsageError } from '@pavilion/runtime';
import { migrations } from '../migrations';
import { readSettings, type Settings } from '../settings';

export const isFirstStart = (settings: Settings): boolean =>
  !settings.DATABASE_URL && !existsSync(join(settings.DATA_DIR, 'database'));

/** Another process has the embedded database. */
export const isLocked = (error: unknown): error is UsageError =>
  error instanceof UsageError && error.message.includes('locked by another');

export function openDatabase(settings: Settings, log: Logger): Promise<Database> {
  if (settings.DATABASE_URL) return openPostgres(settings.DATABASE_URL, log);
  // The bundler writes the worker beside the file that this code ends up in.
  return openEmbedded(resolve(settings.DATA_DIR), new URL('embedded-worker.js', import.meta.url), log);
}

/** For commands on an installation. A mistyped DATA_DIR must not pass for an empty one. */
export async function withDatabase<Result>(
  work: (database: Database) => Promise<Result>,
  { mayCreate = false } = {},
): Promise<Result> {
  const settings = readSettings(process.env);
  if (isFirstStart(settings) && mayCreate)
    console.error(`Creating the database in ${resolve(settings.DATA_DIR)}...`);
  else if (isFirstStart(settings)) {
    throw new UsageError(
      `There is no database in ${resolve(settings.DATA_DIR)}. Start Pavilion once, or set DATA_DIR or DATABASE_URL.`,
    );
  }
  const database = await openDatabase(settings, createLogger(settings.LOG_LEVEL));
  try {
    await migrate(database, migrations);
    return await work(database);
  } finally {
    await database.close();
  }
}
