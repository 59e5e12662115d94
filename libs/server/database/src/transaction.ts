import { type RawBuilder, sql } from 'kysely';
import type pg from 'pg';
import { codeOf } from '@pavilion/runtime';
import { type Db, dbThrough, type NameOf, type Run } from './statements';

export interface Transaction {
  /**
   * Use only this inside a transaction: the embedded database has one connection, and any other query would wait for ever.
   * Queries that are asked together share a round trip, in no promised order.
   */
  readonly db: Db;
  /** Sends this query at once, so that it runs before any that is asked later. This is how a lock goes ahead. */
  sendNow<Row>(query: RawBuilder<Row>): Promise<Row[]>;
  /** Runs after the commit, and never after a rollback. This is where pushes go. */
  afterCommit(action: () => void): void;
}

export interface TransactionOptions {
  /** For work that names a few hundred rows by key, where the planner would read a middling table whole each time. */
  readonly isByKey?: boolean;
  /** For work that runs many times a second and reaches its rows by key. Each connection plans its statements once. */
  readonly isPrepared?: boolean;
  /** For work on what players wait for. It waits no longer than this for a lock, and keeps none if this node freezes. */
  readonly lockWaitMs?: number;
}

/** How a database's transactions differ from plain ones. */
export interface Opening {
  /** The `begin`, with its settings. */
  readonly begin: string;
  readonly nameOf: NameOf;
}

const BY_KEY = `; set local jit = off;
  set local enable_seqscan = off; set local enable_hashjoin = off; set local enable_mergejoin = off`;
/** A plan outlives the size of table that it was made for, so it must not be one that suits only a small table. */
const PREPARED = `${BY_KEY}; set local plan_cache_mode = force_generic_plan`;

const ALREADY_FAILED = '25P02';

/** The pool's own `query` would throw the connection away whenever a statement is refused. */
export async function runPlain(pool: pg.Pool, query: pg.QueryConfig): Promise<pg.QueryResult> {
  const client = await pool.connect();
  return client.query(query).finally(() => client.release());
}

/** Runs one statement in a transaction of its own, for the sake of the settings, in a single round trip. */
export async function runAlone(pool: pg.Pool, begin: string, query: pg.QueryConfig): Promise<pg.QueryResult> {
  const client = await pool.connect();
  const answers = [client.query(begin), client.query(query), client.query('commit')] as const;
  const [, , commit] = await Promise.allSettled(answers);
  client.release(commit.status === 'rejected');
  return (await Promise.all(answers))[1];
}

/** Commits the work, or rolls it back and throws. */
export async function transact<Result>(
  pool: pg.Pool,
  { begin, nameOf }: Opening,
  work: (tx: Omit<Transaction, 'afterCommit'>) => Promise<Result>,
  { isByKey = false, isPrepared = false }: TransactionOptions,
): Promise<Result> {
  const client = await pool.connect();
  let [isOpen, isReusable] = [true, true];
  let firstFailure: unknown;

  function ask(query: pg.QueryConfig): Promise<pg.QueryResult> {
    return client.query(query).catch((error: unknown) => {
      firstFailure ??= error;
      // What was sent behind a failed statement fails too, and would hide the cause.
      throw codeOf(error) === ALREADY_FAILED ? firstFailure : error;
    });
  }

  const begun = ask({ text: begin + (isPrepared ? PREPARED : isByKey ? BY_KEY : '') });
  begun.catch(() => (isOpen = false));
  const run: Run = async (text, values) => {
    // One branch of a `Promise.all` goes on after another has failed, when the connection may be somebody else's.
    if (!isOpen) throw firstFailure ?? new Error('The transaction is over');
    return ask({ text, values: values as unknown[], name: nameOf(text, values, isPrepared) });
  };
  const db = dbThrough(run);
  async function sendNow<Row>(query: RawBuilder<Row>): Promise<Row[]> {
    const compiled = query.compile(db);
    return (await run(compiled.sql, compiled.parameters)).rows as Row[];
  }

  try {
    const result = await work({ db, sendNow }).finally(() => (isOpen = false));
    await begun;
    // PostgreSQL answers a commit this way when the work swallowed a statement's failure.
    if ((await ask({ text: 'commit' })).command === 'ROLLBACK') throw firstFailure;
    return result;
  } catch (error) {
    isOpen = false;
    await client.query('rollback').catch(() => (isReusable = false));
    throw error;
  } finally {
    client.release(!isReusable);
  }
}

/** An insert, an update or a delete. False where there is nothing to write. */
export type Write = RawBuilder<unknown> | false;

/** Sends writes as one statement, at once. None sees what another does, so no two may touch the same row. */
export function sendAsOne(tx: Transaction, writes: readonly Write[]): Promise<unknown> {
  const parts = writes
    .filter((write) => write !== false)
    .map((write, index) => sql`${sql.raw(`write${index}`)} as (${write})`);
  return parts.length > 0 ? tx.sendNow(sql`with ${sql.join(parts)} select`) : Promise.resolve();
}
