import { sql } from 'kysely';
import { codeOf, type Logger, UsageError } from '@pavilion/runtime';
import { createDatabase, type Database, rowsOf } from './database';
import { IDLE_TRANSACTION_MS, SESSION_SETTINGS } from './session-settings';
import { WatchedClient } from './watched-client';

const MAX_CONNECTIONS = 16;
/** Two nodes and a command then fit in the 20 that PgBouncer allows by default. */
const MAX_POOLED_CONNECTIONS = 9;
const CONNECT_TIMEOUT_MS = 10_000;
const PROTOCOL_VIOLATION = '08P01';

const UNKNOWN_AUTHORITY = /^(SELF_SIGNED_CERT|DEPTH_ZERO_SELF_SIGNED|UNABLE_TO_(VERIFY_LEAF|GET_ISSUER))/;

function hintFor(error: unknown): string {
  if (UNKNOWN_AUTHORITY.test(codeOf(error) ?? ''))
    return (
      ". The server's certificate is from a private authority. End DATABASE_URL with" +
      " ?sslmode=verify-full&sslrootcert=FILE, where FILE is that authority's certificate, from whoever hosts the" +
      ' database. (sslmode=no-verify encrypts without checking who answers.)'
    );
  if (codeOf(error) === 'ERR_TLS_CERT_ALTNAME_INVALID')
    return (
      '. Use a host name that the certificate has, or check only its authority by ending DATABASE_URL with' +
      ' ?uselibpqcompat=true&sslmode=verify-ca&sslrootcert=FILE'
    );
  return '';
}

/** A pooler refuses start-up settings, or drops them. Either way its sessions are not ours to keep anything in. */
async function keepsSettings({ db }: Database): Promise<boolean> {
  const given = sql`
    select 1 from pg_settings where name = 'idle_in_transaction_session_timeout' and source = 'client'`;
  try {
    return (await rowsOf(db, given)).length > 0;
  } catch (error) {
    if (codeOf(error) === PROTOCOL_VIOLATION) return false;
    throw error;
  }
}

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  const config = {
    Client: WatchedClient,
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  };
  const startUp = {
    options: SESSION_SETTINGS.map((setting) => `-c ${setting}`).join(' '),
    // Also by itself, since `options` in the URL would replace ours.
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
  };
  let database = createDatabase('server', { ...config, ...startUp, max: MAX_CONNECTIONS }, log);
  try {
    if (await keepsSettings(database)) return database;
    await database.close();
    database = createDatabase('server', { ...config, max: MAX_POOLED_CONNECTIONS }, log, { isPooled: true });
    await sql`select 1`.execute(database.db);
    log.info('the database is behind a pooler, so no statement is prepared');
    return database;
  } catch (error) {
    await database.close();
    throw new UsageError(
      `Cannot use the database in DATABASE_URL: ${(error as Error).message || codeOf(error)}${hintFor(error)}`,
    );
  }
}
