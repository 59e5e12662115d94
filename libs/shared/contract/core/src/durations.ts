export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** A wait as people say it: "45 seconds", "13 minutes", "2 hours 5 minutes". It is rounded up, so it is over when told. */
export function waitText(seconds: number, locale: string): string {
  const ms = seconds * 1000;
  const step = ms <= MINUTE_MS ? 1000 : ms <= DAY_MS ? MINUTE_MS : HOUR_MS;
  let left = Math.max(1, Math.ceil(ms / step)) * step;
  return Object.entries({ day: DAY_MS, hour: HOUR_MS, minute: MINUTE_MS, second: 1000 })
    .flatMap(([unit, size]) => {
      const count = Math.floor(left / size);
      left %= size;
      return count ? count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' }) : [];
    })
    .join(' ');
}
