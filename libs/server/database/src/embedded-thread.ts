import { dirname } from 'node:path';
import { Worker } from 'node:worker_threads';
import { isShortOfSpace, RESERVE_MB } from './disk-space';
import type { FromWorker, ToWorker } from './embedded-messages';
import { databaseError, DISK_FULL, NOT_OPEN } from './failures';

/** A PGlite that lives in another thread. Once it has failed, it fails every request at once. */
export class PgliteThread {
  readonly ready: Promise<unknown>;
  /** Resolves when the thread has gone, and another may open the folder. */
  readonly ended: Promise<Error>;
  private readonly worker: Worker;
  private readonly waiting: { resolve(reply: Uint8Array): void; reject(error: Error): void }[] = [];
  private failure: Error | undefined;
  private watchdog: NodeJS.Timeout | undefined;

  constructor(
    workerFile: URL,
    private readonly folder: string,
  ) {
    this.worker = new Worker(workerFile, { workerData: folder });
    this.worker.on('message', (answer: FromWorker) => {
      if ('failure' in answer) return void this.fail(answer.failure);
      this.watchdog?.refresh();
      this.waiting.shift()?.resolve(answer.reply);
    });
    this.worker.on('error', (error) => this.fail(error.message));
    this.ended = new Promise((resolve) =>
      this.worker.on('exit', () => resolve(this.fail('the embedded database has stopped'))),
    );
    this.ready = this.nextAnswer();
  }

  /** From now on it refuses writes when short of space, and is ended if one request takes this long. */
  serve(stuckAfterMs: number): void {
    const check = (): unknown =>
      this.waiting.length > 0 && this.fail(`the embedded database was silent for ${stuckAfterMs / 1000} s`);
    this.watchdog = setTimeout(check, stuckAfterMs).unref();
    this.ask('keep a reserve').catch(() => undefined);
  }

  ask(request: ToWorker): Promise<Uint8Array> {
    if (this.failure) return Promise.reject(this.failure);
    if (this.waiting.length === 0) this.watchdog?.refresh();
    this.worker.postMessage(request);
    return this.nextAnswer();
  }

  /** What was committed is on disk already, so a shutdown that fails loses nothing. */
  async close(): Promise<void> {
    await this.ask('close').catch(() => undefined);
    await this.worker.terminate();
  }

  private fail(cause: string): Error {
    this.failure ??= this.isDiskFull()
      ? databaseError(DISK_FULL, `the disk is full, and the database needs ${RESERVE_MB} MB free`)
      : databaseError(NOT_OPEN, cause);
    clearTimeout(this.watchdog);
    for (const { reject } of this.waiting.splice(0)) reject(this.failure);
    void this.worker.terminate();
    return this.failure;
  }

  private isDiskFull(): boolean {
    try {
      return isShortOfSpace(dirname(this.folder));
    } catch {
      // The folder itself has gone.
      return false;
    }
  }

  private nextAnswer(): Promise<Uint8Array> {
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }
}
