import { endOfDay, startOfDay } from '@pavilion/contract';
import type { Period } from '@pavilion/database';
import { AppError } from '@pavilion/runtime';

/** Two days, both included, by a zone's clocks. */
export function periodOf({ from, to }: { from?: string; to?: string }, timeZone: string): Period {
  if (from && to && from > to)
    throw new AppError('INVALID_REQUEST', { cause: 'the last day is before the first' });
  return {
    from: from ? startOfDay(from, timeZone) : undefined,
    until: to ? endOfDay(to, timeZone) : undefined,
  };
}
