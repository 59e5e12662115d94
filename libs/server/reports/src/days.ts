import { addDays, DAY_MS, localDay } from '@pavilion/contract';
import { MAX_REPORT_DAYS, type ReportPeriod } from '@pavilion/contract/reports';
import { AppError } from '@pavilion/runtime';

const DEFAULT_DAYS = 30;

/** Both included. */
export interface DayRange {
  readonly first: string;
  readonly last: string;
}

/** The latest day that has begun in any of these zones. */
export const todayIn = (timeZones: readonly string[], now: number): string =>
  timeZones
    .map((timeZone) => localDay(now, timeZone))
    .sort()
    .at(-1) ?? localDay(now, 'UTC');

const lengthOf = ({ first, last }: DayRange): number => (Date.parse(last) - Date.parse(first)) / DAY_MS + 1;

export function rangeOf({ from, to, days = DEFAULT_DAYS }: ReportPeriod, today: string): DayRange {
  const last = to ?? today;
  const range = { first: from ?? addDays(last, 1 - days), last };
  if (lengthOf(range) < 1 || lengthOf(range) > MAX_REPORT_DAYS)
    throw new AppError('REPORT_RANGE_INVALID', { max: MAX_REPORT_DAYS });
  return range;
}

export const daysIn = (range: DayRange): string[] =>
  Array.from({ length: lengthOf(range) }, (_, index) => addDays(range.first, index));
