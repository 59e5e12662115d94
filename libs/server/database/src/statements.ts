import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import type pg from 'pg';

/** Each library adds the types of its own tables with `db.withTables<Tables>()`. */
export type Db = Kysely<Record<never, never>>;

export type Run = (text: string, values: readonly unknown[]) => Promise<pg.QueryResult>;

/** The name under which a connection parses and plans a statement only once, if it has one. `isHot` asks for one. */
export type NameOf = (text: string, values: readonly unknown[], isHot: boolean) => string | undefined;

// Every connection keeps a plan for each name, so statements beyond these are planned every time.
const MAX_PLAIN_NAMES = 500;
const NAMES_KEPT_FOR_HOT = 200;

/** `namesAll` is for WebAssembly, where parsing and planning a statement take three times as long as running it. */
export function createStatementNames({ namesAll }: { namesAll: boolean }): NameOf {
  const numbers = new Map<string, number>();
  return (text, values, isHot) => {
    // A text with no values may hold several statements, which cannot be prepared.
    if (!isHot && !(namesAll && values.length > 0)) return undefined;
    const room = (namesAll ? MAX_PLAIN_NAMES : 0) + (isHot ? NAMES_KEPT_FOR_HOT : 0);
    if (!numbers.has(text) && numbers.size < room) numbers.set(text, numbers.size);
    // Hot statements are planned under other settings, so the two kinds share no plan.
    return numbers.has(text) ? `${isHot ? 'hot' : 'plain'}_${numbers.get(text)}` : undefined;
  };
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
