import { useFormat, useMsUntil } from '@pavilion/app-kit';

const MINUTE_MS = 60_000;
const TICK_MS = 20_000;

/** In its two largest units, such as "6 days 23 hrs". */
export function useTimeLeft(until: string): string {
  const { locale } = useFormat();
  const minutes = Math.floor(useMsUntil(Date.parse(until), TICK_MS) / MINUTE_MS);
  const inUnit = (value: number, unit: string): string =>
    new Intl.NumberFormat(locale, { style: 'unit', unit }).format(value);
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  if (days > 0) return hours > 0 ? `${inUnit(days, 'day')} ${inUnit(hours, 'hour')}` : inUnit(days, 'day');
  return hours > 0 ? `${inUnit(hours, 'hour')} ${inUnit(minutes % 60, 'minute')}` : inUnit(minutes, 'minute');
}
