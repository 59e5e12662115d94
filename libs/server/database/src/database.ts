import { type RawBuilder, sql } from 'kysely';
import pg from 'pg';
import { createTurns, type Logger } from '@pavilion/runtime';
import { databaseError, isStorageFull, NOT_OPEN } from './failures';
import { checkRoom, checkWritable } from './health';
import {
  IDLE_TRANSACTION_MS,
  lockSettings,
  SERVING_LOCK_WAIT_MS,
  SESSION_SETTINGS,
  setLocally,
} from './session-settings';
import { createStatementNames, type Db, dbThrough, type NameOf } from './statements';
import { runAlone, runPlain, transact, type Transaction, type TransactionOptions } from './transaction';
import { WatchedClient } from './watched-client';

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
  /** The same, for a read of the whole database, which must hold up nothing else. The embedded one reads a copy of itself. */
  readonly snapshotApart: Database['snapshot'];
  /** For the embedded database, which makes none by itself. It is skipped while that is being copied. */
  checkpoint(): Promise<void>;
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

export interface Copying {
  readonly snapshot: Database['snapshot'];
  isUnderWay(): boolean;
}

interface Hosting {
  /** Behind a pooler each transaction may get another session, so nothing can be set or prepared for longer. */
  readonly isPooled?: boolean;
  /** Reopens the database whenever it fails, and rejects when it cannot. */
  readonly keepOpen?: () => Promise<void>;
  readonly afterClose?: () => Promise<void>;
  readonly copying?: Copying;
}

export function createDatabase(
  kind: Database['kind'],
  config: pg.PoolConfig,
  log: Logger,
  { isPooled = false, keepOpen, afterClose, copying }: Hosting = {},
): Database {
  const pool = new pg.Pool({ ...config, types, pipeline: true });
  // Without listeners, a dropped connection would end the process. A query in flight still rejects.
  pool.on('error', (error) => log.warn({ err: error }, 'an idle database connection failed'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  let usualLockWaitMs: number | undefined;
  let wasFull = false;
  const nameOf: NameOf = isPooled ? () => undefined : createStatementNames({ namesAll: kind === 'embedded' });
  const inTurn = createTurns(Math.ceil(pool.options.max * (1 - SPARED_SHARE)), Infinity);

  function noteFailure(error: unknown): never {
    wasFull ||= kind === 'server' && isStorageFull(error);
    throw error;
  }

  const settingsFor = (lockWaitMs = usualLockWaitMs): string =>
    setLocally([
      ...(isPooled ? SESSION_SETTINGS : []),
      ...(kind === 'server' && lockWaitMs ? lockSettings(lockWaitMs) : []),
    ]);

  const plainDb = (isHot: boolean): Db =>
    dbThrough((text, values) => {
      const query = { text, values: values as unknown[], name: nameOf(text, values, isHot) };
      const answer = isPooled ? runAlone(pool, `begin${settingsFor()}`, query) : runPlain(pool, query);
      return answer.catch(noteFailure);
    });

  function inTransaction<Result>(
    begin: string,
    work: (tx: Omit<Transaction, 'afterCommit'>) => Promise<Result>,
    options: TransactionOptions = {},
  ): Promise<Result> {
    const start = (): Promise<Result> =>
      transact(pool, { begin: begin + settingsFor(options.lockWaitMs), nameOf }, work, options).catch(
        noteFailure,
      );
    if (options.isPrepared || kind === 'embedded') return start();
    const askedAt = performance.now();
    return inTurn(() =>
      performance.now() - askedAt < MAX_TURN_WAIT_MS
        ? start()
        : Promise.reject(databaseError(NOT_OPEN, 'No database connection came free')),
    );
  }

  const db = plainDb(false);
  const snapshot: Database['snapshot'] = (read) =>
    inTransaction('begin isolation level repeatable read read only', (tx) => read(tx.db));
  /** It holds no lock that a bet waits for, so it need not lose its transaction to a slow disk. */
  const patientSnapshot: Database['snapshot'] = (read) =>
    snapshot(async (reading) => {
      await sql`set local idle_in_transaction_session_timeout = ${sql.lit(IDLE_TRANSACTION_MS)}`.execute(
        reading,
      );
      return read(reading);
    });
  return {
    kind,
    db,
    prepared: plainDb(true),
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
    snapshot,
    snapshotApart: kind === 'server' ? patientSnapshot : (copying?.snapshot ?? snapshot),
    async checkpoint() {
      if (!copying?.isUnderWay()) await sql`checkpoint`.execute(db);
    },
    async checkHealth() {
      await checkWritable(db);
      if (!wasFull) return;
      await inTransaction('begin', (tx) => checkRoom(tx.db));
      wasFull = false;
    },
    async serve() {
      usualLockWaitMs = SERVING_LOCK_WAIT_MS;
      await keepOpen?.();
      return new Promise<never>(() => undefined);
    },
    cutSilentConnections(afterMs) {
      pool.on('acquire', (client) => client instanceof WatchedClient && client.cutIfSilentFor(afterMs));
      pool.on('release', (_error, client) => client instanceof WatchedClient && client.cutIfSilentFor(0));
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
