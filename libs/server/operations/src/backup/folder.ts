import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { BackupRow } from './records';

const FILE_NAME = /^pavilion-[\d-]+T\d+Z-[\da-f]+\.gz/;

/** The suffix keeps apart installations that share a folder. */
export const fileNameFor = (at: Date, suffix: string): string =>
  `pavilion-${at.toISOString().replace(/:|\.\d+/g, '')}-${suffix}.gz`;

/** With whatever was written beside it: its key, and the drafts of both. */
async function removeBackup(folder: string, file: string): Promise<void> {
  const names = FILE_NAME.test(file) && existsSync(folder) ? await readdir(folder) : [];
  for (const name of names.filter((each) => each.startsWith(file)).sort()) await rm(join(folder, name));
}

/**
 * Which of the good backups, newest first, are too many. The two kinds are counted apart, so that a few presses
 * of a button cannot push out a week's history. One made by hand also goes once that history has passed it.
 */
function surplusOf(present: readonly BackupRow[], keep: number): BackupRow[] {
  const scheduled = present.filter(({ origin }) => origin === 'schedule');
  const oldestKept = scheduled[keep - 1]?.id ?? 0;
  const byHand = present.filter(({ origin }) => origin === 'staff');
  return [...scheduled.slice(keep), ...byHand.filter(({ id }, place) => place >= keep || id < oldestKept)];
}

/**
 * Removes only files that this database has a record of making. A server that has lost its data, and starts
 * empty beside the old backups, must not replace them one by one with backups of nothing.
 */
export async function tidyFolder(folder: string, records: readonly BackupRow[], keep: number): Promise<void> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const present = records.filter(({ file, bytes }) => bytes !== null && names.includes(file));
  // A whole file under such a name is a good backup, whose end could not be recorded.
  const cutShort = records.filter(
    ({ file, failure }) =>
      failure !== null && !names.includes(file) && names.some((name) => name.startsWith(file)),
  );
  for (const { file } of [...cutShort, ...surplusOf(present, keep)]) await removeBackup(folder, file);
}
