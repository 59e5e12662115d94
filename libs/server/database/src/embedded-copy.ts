import { copyFile, mkdir, readdir, readFile, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf, UsageError } from '@pavilion/runtime';
import { isShortOfSpace, SPARE_MB } from './disk-space';

const CONTROL_FILE = join('global', 'pg_control');
const LOG_FOLDER = 'pg_wal';
const COPY_TRIES = 3;

/** The database goes on making and removing files, and its log accounts for that. */
const unlessGone = <Result>(work: Promise<Result>): Promise<Result | undefined> =>
  work.catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  });

async function bytesIn(folder: string): Promise<number> {
  let bytes = 0;
  for (const name of await readdir(folder, { recursive: true }))
    bytes += (await unlessGone(stat(join(folder, name))))?.size ?? 0;
  return bytes;
}

/** In the order of their names, which for the log is the order of its writing. */
async function copyFiles(from: string, to: string, except?: string): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  const entries = await readdir(from, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (entry.name === except) continue;
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    await (entry.isDirectory() ? copyFiles(source, target) : unlessGone(copyFile(source, target)));
  }
}

export const removeCopy = (copy: string): Promise<void> => rm(copy, { recursive: true, force: true });

/**
 * Copies a database that is in use, as PostgreSQL's base backups do, and holds nothing up. The tables' files are
 * of no one moment, but the log is copied after them. Opening the copy replays it from a checkpoint that is older
 * than all of them, which mends every page and ends at one moment. A checkpoint on the way would drop that log.
 */
export async function copyWhileInUse(folder: string, copy: string): Promise<void> {
  const neededMb = Math.ceil((await bytesIn(folder)) / 2 ** 20) + SPARE_MB;
  if (isShortOfSpace(dirname(copy), neededMb))
    throw new UsageError(
      `While the server runs, this needs ${neededMb} MB free in ${dirname(copy)} for a copy of the database. Make room, or stop the server and use the command.`,
    );
  for (let tries = 0; tries < COPY_TRIES; tries += 1) {
    await removeCopy(copy);
    const checkpoint = await readFile(join(folder, CONTROL_FILE));
    await copyFiles(folder, copy, LOG_FOLDER);
    await copyFiles(join(folder, LOG_FOLDER), join(copy, LOG_FOLDER));
    if (checkpoint.equals(await readFile(join(folder, CONTROL_FILE)))) return;
  }
  throw new UsageError('The database kept starting its log afresh while it was being copied. Try again.');
}
