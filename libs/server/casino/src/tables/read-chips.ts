import type { Chips, WireChips } from '@pavilion/fairness';
import { AppError } from '@pavilion/runtime';
import { readStake } from '../rounds/stakes';

const invalid = (cause: string): AppError => new AppError('INVALID_REQUEST', { cause });

/** Chips as they came in a request, made exact. */
export function readChips(given: WireChips, spots: { has(spot: string): boolean }): Chips {
  const entries = Object.entries(given);
  if (entries.length === 0) throw invalid('chips must name at least one spot');
  const [unknown] = entries.find(([spot]) => !spots.has(spot)) ?? [];
  if (unknown !== undefined) throw invalid(`this table has no spot "${unknown.slice(0, 40)}"`);
  return new Map(entries.map(([spot, stake]) => [spot, readStake(stake)]));
}
