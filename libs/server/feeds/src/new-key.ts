import type { Random } from '@pavilion/runtime';

/** Unique for all time, so that a recording played twice is two matches. */
export function newKey(source: string, now: number, random: Random): string {
  return `${source}:${now}:${random.bytes(8).toString('hex')}`;
}
