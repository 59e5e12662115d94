import { Duplex } from 'node:stream';
import type pg from 'pg';
import { joinBytes, message, READY_FOR_QUERY } from './embedded-messages';

/** Runs messages of the wire protocol, and returns PostgreSQL's reply to them. */
export type Backend = (request: Uint8Array) => Promise<Uint8Array>;

/** For the one connection, after which a request is told to try again. */
const MAX_WAIT_MS = 30_000;

/** There is one session, which a new connection inherits from the one before. */
const RESET_SESSION = message('Q', 'rollback; deallocate all\0');
const TERMINATE = message('X', '');

/** Stands in for pg's socket. What is written during one exchange goes together in the next. */
class BackendSocket extends Duplex {
  private isStarted = false;

  constructor(private readonly backend: Backend) {
    super();
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.exchange(writes.map(({ chunk }) => chunk)).then((reply) => {
      if (reply.length > 0) this.push(reply);
      done();
    }, done);
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }

  private async exchange(messages: Buffer[]): Promise<Uint8Array> {
    if (this.isStarted) return this.backend(joinBytes(messages.filter((each) => !each.equals(TERMINATE))));
    this.isStarted = true;
    await this.backend(joinBytes([RESET_SESSION]));
    return READY_FOR_QUERY;
  }
}

/** A pool of the one connection that PGlite has. */
export const poolConfigFor = (connect: () => Backend): pg.PoolConfig => ({
  stream: () => new BackendSocket(connect()),
  user: 'postgres',
  ssl: false,
  max: 1,
  connectionTimeoutMillis: MAX_WAIT_MS,
  idleTimeoutMillis: 0,
});
