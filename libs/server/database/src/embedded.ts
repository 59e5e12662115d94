import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import { createTurns, type Logger, UsageError } from '@pavilion/runtime';
import { createDatabase, type Copying, type Database } from './database';
import { FIRST_START_MB, isShortOfSpace, RESERVE_MB } from './disk-space';
import { type Backend, poolConfigFor } from './embedded-client';
import { copyWhileInUse, removeCopy } from './embedded-copy';
import { replyTo } from './embedded-messages';
import { PgliteThread } from './embedded-thread';
import { lockFolder } from './folder-lock';
import type { Db } from './statements';

/** Longer than the vacuum of a large database. */
const STUCK_MS = 120_000;
const SPACE_CHECK_MS = 1000;

/** Puts a PGlite of this thread behind the same pool and dialect as a PostgreSQL server. */
export function databaseOnPglite(pglite: PGlite, log: Logger, afterClose: () => Promise<void>): Database {
  const config = poolConfigFor(() => (request) => replyTo(pglite, request));
  return createDatabase('embedded', config, log, { afterClose });
}

/** PGlite has one connection, which a long read would keep from every bet. So a second PGlite reads a copy. */
function copyingOf(folder: string, copy: string, workerFile: URL, log: Logger): Copying {
  const inTurn = createTurns(1, Infinity);
  let isUnderWay = false;

  async function readCopy<Result>(read: (db: Db) => Promise<Result>): Promise<Result> {
    isUnderWay = true;
    await copyWhileInUse(folder, copy).finally(() => (isUnderWay = false));
    const thread = new PgliteThread(workerFile, copy);
    const config = poolConfigFor(() => (request) => thread.ask(request));
    const database = createDatabase('embedded', config, log, { afterClose: () => thread.close() });
    try {
      await thread.ready;
      return await database.snapshot(read);
    } finally {
      await database.close();
    }
  }

  return {
    snapshot: (read) => inTurn(() => readCopy(read).finally(() => removeCopy(copy))),
    isUnderWay: () => isUnderWay,
  };
}

/** `workerFile` is the build of embedded-worker.ts. */
export async function openEmbedded(
  dataDir: string,
  workerFile: URL,
  log: Logger,
  stuckAfterMs = STUCK_MS,
): Promise<Database> {
  const unlock = lockFolder(dataDir);
  const [folder, copy] = [join(dataDir, 'database'), join(dataDir, 'database.copy')];
  // Left by a process that was killed during a backup.
  await removeCopy(copy);
  const cannotOpen = (error: unknown): UsageError =>
    new UsageError(`Cannot open the database in ${dataDir}: ${(error as Error).message}`);
  if (!existsSync(folder) && isShortOfSpace(dataDir, FIRST_START_MB)) {
    unlock();
    throw cannotOpen(new Error(`a new one needs ${FIRST_START_MB} MB free. Make room, or set DATA_DIR`));
  }
  let thread = new PgliteThread(workerFile, folder);
  let opening = thread;
  let isClosed = false;
  await thread.ready.catch(async (error: unknown) => {
    await thread.ended;
    unlock();
    throw cannotOpen(error);
  });

  /** Until it is open again, requests go to the dead thread, which refuses them with the cause. */
  async function reopen(): Promise<void> {
    while (!isClosed) {
      // Opening would make an empty one.
      if (!existsSync(folder)) throw cannotOpen(new Error('its folder has gone'));
      if (!isShortOfSpace(dataDir)) {
        opening = new PgliteThread(workerFile, folder);
        try {
          await opening.ready;
          thread = opening;
          return log.info('the embedded database is open again');
        } catch (error) {
          await opening.ended;
          if (!isShortOfSpace(dataDir)) throw cannotOpen(error);
        }
      }
      await pause(SPACE_CHECK_MS);
    }
  }

  /** PostgreSQL's own refusals say only "read-only transaction". */
  async function reportSpace(): Promise<void> {
    for (let wasShort = false; !isClosed; await pause(SPACE_CHECK_MS, undefined, { ref: false })) {
      if (isShortOfSpace(dataDir) === wasShort) continue;
      wasShort = !wasShort;
      if (wasShort)
        log.error(
          { dataDir },
          `the disk has under ${RESERVE_MB} MB free, so writes are refused until there is room`,
        );
      else log.info({ dataDir }, 'the disk has room again');
    }
  }

  async function keepOpen(): Promise<void> {
    // It fails only if the folder has gone, which `reopen` reports.
    reportSpace().catch(() => undefined);
    while (!isClosed) {
      thread.serve(stuckAfterMs);
      const failure = await thread.ended;
      if (!isClosed) log.error({ err: failure }, 'the embedded database failed, and will be opened again');
      await reopen();
    }
  }

  // A connection stays with its thread, or half a transaction could go on in the next.
  function connect(): Backend {
    const own = thread;
    return (request) => own.ask(request);
  }

  async function afterClose(): Promise<void> {
    isClosed = true;
    await opening.close().finally(unlock);
  }

  const copying = copyingOf(folder, copy, workerFile, log);
  return createDatabase('embedded', poolConfigFor(connect), log, { afterClose, keepOpen, copying });
}
