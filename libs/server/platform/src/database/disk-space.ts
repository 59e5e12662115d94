import { statfsSync } from 'node:fs';

/** Room for a new 16 MB log segment, and for the largest upload in both its table and the log. */
export const RESERVE_MB = 40;

export function isShortOfSpace(folder: string): boolean {
  const { bavail, blocks, bsize } = statfsSync(folder);
  // Some network file systems report no size at all.
  return blocks > 0 && bavail * bsize < RESERVE_MB * 2 ** 20;
}
