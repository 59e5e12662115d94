import { statfsSync } from 'node:fs';

/** Room for a new 16 MB log segment, and for the largest upload in both its table and the log. */
export const RESERVE_MB = 40;

/** What a backup leaves free on a disk, so that the database never comes near its reserve for one. */
export const SPARE_MB = 200;

/** A new database takes 44 MB of this, and must leave the reserve. */
export const FIRST_START_MB = 90;

export function isShortOfSpace(folder: string, neededMb = RESERVE_MB): boolean {
  const { bavail, blocks, bsize } = statfsSync(folder);
  // Some network file systems report no size at all.
  return blocks > 0 && bavail * bsize < neededMb * 2 ** 20;
}
