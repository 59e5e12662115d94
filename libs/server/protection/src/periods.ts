import { DAY_MS } from '@pavilion/contract';
import type { LimitPeriod } from '@pavilion/contract/protection';

/** The calendar period in UTC that holds `now`. */
export function periodAround(now: Date, period: LimitPeriod): { start: Date; end: Date } {
  const [year, month] = [now.getUTCFullYear(), now.getUTCMonth()];
  if (period === 'month')
    return { start: new Date(Date.UTC(year, month)), end: new Date(Date.UTC(year, month + 1)) };
  const daysSinceMonday = (now.getUTCDay() + 6) % 7;
  const start = Date.UTC(year, month, now.getUTCDate() - (period === 'week' ? daysSinceMonday : 0));
  return { start: new Date(start), end: new Date(start + (period === 'week' ? 7 : 1) * DAY_MS) };
}

/** A day that the last month lacks runs over into the next, so an exclusion is never cut short. */
export function monthsAfter(now: Date, months: number): Date {
  const later = new Date(now);
  later.setUTCMonth(later.getUTCMonth() + months);
  return later;
}
