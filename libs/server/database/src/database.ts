import type { Socket } from 'node:net';
import type { RawBuilder } from 'kysely';
import pg from 'pg';
import { createTurns, type Logger } from '@pavilion/runtime';
import { databaseError, isStorageFull, NOT_OPEN } from './failures';
import { checkRoom, checkWritable } from './health';
import { SERVING_SETTINGS, SESSION_SETTINGS, setLocally } from './session-settings';
import { type Db, dbThrough, preparedName } from './statements';
import {
  runAlone,
  runPlain,
  socketOf,
  transact,
  type Transaction,
  type TransactionOptions,
} from './transaction';

export type { Db, Transaction };

export interface Database {
  readonly kind: 'embedded' | 'server';
  readonly db: Db;
  /** The same, for the few queries that run many times a second. Each connection parses them once. */
  readonly prepared: Db;
  transaction<Result>(
    work: (tx: Transaction) => Promise<Result>,
    options?: TransactionOptions,
  ): Promise<Result>;
  /** Reads in which every query sees the same moment. */
  snapshot<Result>(read: (db: Db) => Promise<Result>): Promise<Result>;
  /** From now on, a connection in use that is silent this long is cut, so that a frozen server hangs no request. */
  cutSilentConnections(afterMs: number): void;
  /** Throws if the database is away, or has no room to write. */
  checkHealth(): Promise<void>;
  /**
   * For a node that has started. From now on no lock is held or awaited for long, and the embedded database keeps a
   * reserve of disk space and is reopened if it fails. Rejects if that cannot be done, and never resolves.
   */
  serve(): Promise<never>;
  close(): Promise<void>;
}

const types: pg.CustomTypesConfig = {
  getTypeParser: (id, format) =>
    id === pg.types.builtins.INT8 ? BigInt : pg.types.getTypeParser(id, format),
};

/** Connections that transactions leave for reads and the exchange, however many of them wait on a frozen node's locks. */
const SPARED_SHARE = 1 / 4;
const MAX_TURN_WAIT_MS = 10_000;

interface Hosting {
  /** Behind a pooler each transaction may get another session, so nothing can be set or prepared for longer. */
  readonly isPooled?: boolean;
  /** Reopens the database whenever it fails, and rejects when it cannot. */
  readonly keepOpen?: () => Promise<void>;
  readonly afterClose?: () => Promise<void>;
}

export function createDatabase(
  kind: Database['kind'],
  config: pg.PoolConfig,
  log: Logger,
  { isPooled = false, keepOpen, afterClose }: Hosting = {},
): Database {
  const pool = new pg.Pool({ ...config, types, pipeline: true });
  // Without listeners, a dropped connection would end the process. A query in flight still rejects.
  pool.on('error', (error) => log.warn({ err: error }, 'an idle database connection failed'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  let settings = isPooled ? setLocally(SESSION_SETTINGS) : '';
  let wasFull = false;
  const nameOf = isPooled ? () => undefined : preparedName;
  const inTurn = createTurns(Math.ceil(pool.options.max * (1 - SPARED_SHARE)), Infinity);

  function noteFailure(error: unknown): never {
    wasFull ||= kind === 'server' && isStorageFull(error);
    throw error;
  }

  function run(text: string, values: readonly unknown[], name?: string): Promise<pg.QueryResult> {
    const query = { text, values: values as unknown[], name };
    return isPooled ? runAlone(pool, `begin${settings}`, query) : runPlain(pool, query);
  }

  function inTransaction<Result>(
    begin: string,
    work: (tx: Omit<Transaction, 'afterCommit'>) => Promise<Result>,
    options: TransactionOptions = {},
  ): Promise<Result> {
    const start = (): Promise<Result> =>
      transact(pool, { begin: begin + settings, nameOf }, work, options).catch(noteFailure);
    if (options.isPrepared || kind === 'embedded') return start();
    const askedAt = performance.now();
    return inTurn(() =>
      performance.now() - askedAt < MAX_TURN_WAIT_MS
        ? start()
        : Promise.reject(databaseError(NOT_OPEN, 'No database connection came free')),
    );
  }

  const db = dbThrough((text, values) => run(text, values).catch(noteFailure));
  return {
    kind,
    db,
    prepared: dbThrough((text, values) => run(text, values, nameOf(text)).catch(noteFailure)),
    async transaction(work, options) {
      const actions: (() => void)[] = [];
      const result = await inTransaction(
        'begin',
        (tx) => work({ ...tx, afterCommit: (action) => actions.push(action) }),
        options,
      );
      for (const action of actions) {
        try {
          action();
        } catch (error) {
          log.error({ err: error }, 'an action after a commit failed');
        }
      }
      return result;
    },
    snapshot: (read) => inTransaction('begin isolation level repeatable read read only', (tx) => read(tx.db)),
    async checkHealth() {
      await checkWritable(db);
      if (!wasFull) return;
      await inTransaction('begin', (tx) => checkRoom(tx.db));
      wasFull = false;
    },
    async serve() {
      if (kind === 'server') settings += setLocally(SERVING_SETTINGS);
      await keepOpen?.();
      return new Promise<never>(() => undefined);
    },
    cutSilentConnections(afterMs) {
      if (kind === 'embedded') return;
      // A timeout on the query would hand the connection on with its transaction still open.
      function cut(this: Socket): void {
        this.destroy();
      }
      pool.on('acquire', (client) => socketOf(client).setTimeout(afterMs, cut));
      pool.on('release', (_error, client) => socketOf(client).setTimeout(0, cut));
    },
    async close() {
      if (!pool.ending) await pool.end();
      await afterClose?.();
    },
  };
}

export async function rowsOf<Row>(db: Db, query: RawBuilder<Row>): Promise<Row[]> {
  return (await query.execute(db)).rows;
}
