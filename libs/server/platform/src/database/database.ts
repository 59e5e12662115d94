import type { Socket } from 'node:net';
import { Kysely, PostgresDialect, type RawBuilder } from 'kysely';
import pg from 'pg';
import type { Logger } from '../logger';
import { type Db, dbThrough, preparedName } from './statements';
import { socketOf, transact, type Transaction, type TransactionOptions } from './transaction';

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
  close(): Promise<void>;
}

const types: pg.CustomTypesConfig = {
  getTypeParser: (id, format) =>
    id === pg.types.builtins.INT8 ? BigInt : pg.types.getTypeParser(id, format),
};

export function createDatabase(
  kind: Database['kind'],
  config: pg.PoolConfig,
  log: Logger,
  afterClose?: () => Promise<void>,
): Database {
  const pool = new pg.Pool({ ...config, types, pipeline: true });
  // Without listeners, a dropped connection would end the process. A query in flight still rejects.
  pool.on('error', (error) => log.warn({ err: error }, 'an idle database connection failed'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  const db: Db = new Kysely({ dialect: new PostgresDialect({ pool }) });

  return {
    kind,
    db,
    prepared: dbThrough((text, values) =>
      pool.query({ text, values: values as unknown[], name: preparedName(text) }),
    ),
    async transaction(work, options = {}) {
      const actions: (() => void)[] = [];
      const result = await transact(
        pool,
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
    snapshot: (read) =>
      db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(read),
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
      await db.destroy();
      await afterClose?.();
    },
  };
}

export async function rowsOf<Row>(db: Db, query: RawBuilder<Row>): Promise<Row[]> {
  return (await query.execute(db)).rows;
}
