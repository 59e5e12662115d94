import { deviceTimeZone, isWholeDay, lastDays } from '@pavilion/app-kit';
import { endOfDay, startOfDay } from '@pavilion/contract';
import { BET_KINDS, type ProfitQuery } from '@pavilion/contract/bet-history';
import { SPORTS } from '@pavilion/contract/matches';

/** How many days each reaches back, today included. */
export const PERIODS = { today: 1, week: 7, month: 30 } as const;
export const CUSTOM = 'custom';

/** The end of a later day cannot be written as a time. */
const LAST_DAY = '9999-12-30';

/** The first and last day that the address asks for. One that is missing or half typed leaves that end open. */
export function daysIn(query: URLSearchParams): { from?: string; to?: string } {
  const period = query.get('period');
  const [, days] = Object.entries(PERIODS).find(([name]) => name === period) ?? [];
  if (days) return { from: lastDays(days).from };
  const dayAt = (name: string): string | undefined =>
    query.getAll(name).find((day) => isWholeDay(day) && day < LAST_DAY && !Number.isNaN(Date.parse(day)));
  return period === CUSTOM ? { from: dayAt('from'), to: dayAt('to') } : {};
}

/** What the address asks for, in days of the player's own clock. A value that means nothing is left out. */
export function betsFilterOf(query: URLSearchParams): ProfitQuery {
  const { from, to } = daysIn(query);
  return {
    sportId: Object.values(SPORTS).find(({ id }) => String(id) === query.get('sport'))?.id,
    kind: BET_KINDS.find((kind) => kind === query.get('kind')),
    from: from && startOfDay(from, deviceTimeZone()).toISOString(),
    to: to && endOfDay(to, deviceTimeZone()).toISOString(),
  };
}
