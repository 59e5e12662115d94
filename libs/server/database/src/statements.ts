import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type pg from 'pg';

/** Each library adds the types of its own tables with `db.withTables<Tables>()`. */
export type Db = Kysely<Record<never, never>>;

export type Run = (text: string, values: readonly unknown[]) => Promise<pg.QueryResult>;

/** Every connection keeps a plan for each, so those beyond this many are planned every time. */
const MAX_PREPARED = 200;

const names = new Map<string, string>();

/** The name under which a connection parses and plans this statement only once. */
export function preparedName(text: string): string | undefined {
  if (!names.has(text) && names.size < MAX_PREPARED) names.set(text, `pavilion_${names.size}`);
  return names.get(text);
}

/**
 * Hands over each query as soon as it is made, where Kysely's own transaction waits for the answer before it.
 * No connection is pinned, so Kysely's `transaction()` is none here: use `Database.transaction`.
 */
export function dbThrough(run: Run): Db {
  const client = { query: run, release: () => undefined } as unknown as PostgresPoolClient;
  const pool = { connect: () => Promise.resolve(client), end: () => Promise.resolve() };
  return new Kysely({ dialect: new PostgresDialect({ pool }) });
}
