import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { PGlite } from '@electric-sql/pglite';
import { UsageError } from '../errors';
import type { Logger } from '../logger';
import { createDatabase, type Database } from './database';
import { poolConfigFor } from './embedded-client';
import { type FromWorker, replyTo, type ToWorker } from './embedded-messages';
import { lockFolder } from './folder-lock';

/** A PGlite that lives in another thread. */
class PgliteThread {
  readonly waitReady: Promise<unknown>;
  private readonly worker: Worker;
  private readonly waiting: ((answer: FromWorker) => void)[] = [];
  private crash: string | undefined;

  constructor(workerFile: URL, folder: string) {
    this.worker = new Worker(workerFile, { workerData: folder });
    this.worker.on('message', (answer: FromWorker) => this.waiting.shift()?.(answer));
    this.worker.on('error', (error) => {
      this.crash = error.message;
      for (const answer of this.waiting.splice(0)) answer({ failure: error.message });
    });
    this.waitReady = this.nextAnswer();
  }

  async close(): Promise<void> {
    if (this.crash === undefined) await this.ask('close');
    await this.worker.terminate();
  }

  ask(request: ToWorker): Promise<Uint8Array> {
    if (this.crash !== undefined) return Promise.reject(new Error(this.crash));
    this.worker.postMessage(request);
    return this.nextAnswer();
  }

  private nextAnswer(): Promise<Uint8Array> {
    return new Promise((resolve, reject) => {
      this.waiting.push((answer) =>
        'failure' in answer ? reject(new Error(answer.failure)) : resolve(answer.reply),
      );
    });
  }
}

/** Puts a PGlite of this thread behind the same pool and dialect as a PostgreSQL server. */
export function databaseOnPglite(pglite: PGlite, log: Logger, afterClose: () => Promise<void>): Database {
  const config = poolConfigFor((request) => replyTo(pglite, request));
  return createDatabase('embedded', config, log, afterClose);
}

/** `workerFile` is the build of embedded-worker.ts. */
export async function openEmbedded(dataDir: string, workerFile: URL, log: Logger): Promise<Database> {
  const unlock = lockFolder(dataDir);
  const thread = new PgliteThread(workerFile, join(dataDir, 'database'));
  try {
    await thread.waitReady;
  } catch (error) {
    unlock();
    throw new UsageError(`Cannot open the database in ${dataDir}: ${(error as Error).message}`);
  }
  const config = poolConfigFor((request) => thread.ask(request));
  return createDatabase('embedded', config, log, () => thread.close().finally(unlock));
}
