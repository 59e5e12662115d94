import { DAY_MS } from '@pavilion/contract';
import { AppError } from '@pavilion/runtime';

/** Two ISO days, both included, as the first moment in the period and the first after it. */
export function utcPeriod({ from, to }: { from?: string; to?: string }): { from?: Date; until?: Date } {
  if (from && to && from > to)
    throw new AppError('INVALID_REQUEST', { cause: 'the last day is before the first' });
  return {
    from: from ? new Date(from) : undefined,
    until: to ? new Date(Date.parse(to) + DAY_MS) : undefined,
  };
}
