export type Period = Record<'from' | 'to', string>;

const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** A day by the device's calendar, which `toISOString` would shift to UTC. */
const dayOf = (date: Date): string =>
  `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;

/** That many days, ending today. */
export function lastDays(days: number): Period {
  const now = new Date();
  const first = new Date(now.getFullYear(), now.getMonth(), now.getDate() - days + 1);
  return { from: dayOf(first), to: dayOf(now) };
}

/** A date field passes through the years 2 and 20 while 2030 is typed. */
export const isWholeDay = (day: string): boolean => /^[1-9]\d{3}-\d\d-\d\d$/.test(day);

export const deviceTimeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;
