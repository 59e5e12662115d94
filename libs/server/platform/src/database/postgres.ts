import { sql } from 'kysely';
import { codeOf, UsageError } from '../errors';
import type { Logger } from '../logger';
import { createDatabase, type Database } from './database';

const MAX_CONNECTIONS = 16;
const CONNECT_TIMEOUT_MS = 10_000;
/** PostgreSQL ends a transaction that waits this long for us, so that a frozen node cannot keep its locks. */
const IDLE_TRANSACTION_MS = 60_000;

export async function openPostgres(url: string, log: Logger): Promise<Database> {
  const config = {
    connectionString: url,
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
    // Estimates rise with the tables, and past a threshold a query of 2 ms would be compiled for 60 ms or more each time.
    options: '-c jit=off',
  };
  const database = createDatabase('server', config, log);
  try {
    await sql`select 1`.execute(database.db);
    return database;
  } catch (error) {
    await database.close();
    throw new UsageError(
      `Cannot use the database in DATABASE_URL: ${(error as Error).message || codeOf(error)}`,
    );
  }
}

const UNAVAILABLE_CODE = /^(08|25P03|53|57P|ECONN|EPIPE|ETIMEDOUT)/;
const UNAVAILABLE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered)/;

/** True when the database is away or full, so that the same request may work later. */
export function isDatabaseUnavailable(error: unknown): boolean {
  return (
    UNAVAILABLE_CODE.test(codeOf(error) ?? '') ||
    UNAVAILABLE_MESSAGE.test((error as Error | null)?.message ?? '')
  );
}
