import { DAY_MS, MINUTE_MS } from './durations';

// A day is written `2030-06-01`, and begins and ends by a time zone's clocks.

/** `Intl` still answers with these older spellings. */
const RESPELLED: Record<string, string> = {
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Europe/Kiev': 'Europe/Kyiv',
};

/** The usual spelling of a zone such as `asia/calcutta`, or undefined if there is no such zone. */
export function timeZoneNamed(name: string): string | undefined {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name.trim() }).resolvedOptions();
    // Some engines also take an offset such as +05:20, which is no place's zone.
    return /^[A-Z]/.test(timeZone) ? (RESPELLED[timeZone] ?? timeZone) : undefined;
  } catch {
    return undefined;
  }
}

const clocks = /* @__PURE__ */ new Map<string, Intl.DateTimeFormat>();

/** A moment as `2030-06-01 17:30:00`, which sorts and which spreadsheets read. That is how Swedish writes it. */
export function localTime(moment: number | Date, timeZone: string): string {
  const key = timeZone.toLowerCase();
  const clock =
    clocks.get(key) ??
    new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  clocks.set(key, clock);
  return clock.format(moment);
}

export const localDay = (moment: number | Date, timeZone: string): string =>
  localTime(moment, timeZone).split(' ')[0] ?? '';

export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** The first moment in a zone that is on this day or later. A search, because some days have no midnight. */
function firstMomentOf(dayMs: number, timeZone: string): Date {
  const hasBegun = (ms: number): boolean =>
    Date.parse(`${localDay(ms, timeZone).padStart(10, '0')}T00:00Z`) >= dayMs;
  let [low, high] = [(dayMs - DAY_MS) / MINUTE_MS, (dayMs + DAY_MS) / MINUTE_MS];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (hasBegun(middle * MINUTE_MS)) high = middle;
    else low = middle + 1;
  }
  return new Date(low * MINUTE_MS);
}

export const startOfDay = (day: string, timeZone: string): Date => firstMomentOf(Date.parse(day), timeZone);

/** The first moment after the day. */
export const endOfDay = (day: string, timeZone: string): Date =>
  firstMomentOf(Date.parse(day) + DAY_MS, timeZone);

/** The zone that all of these share, or else the fallback. */
export const sharedTimeZone = (zones: readonly string[], fallback: string): string =>
  (new Set(zones).size === 1 && zones[0]) || fallback;
