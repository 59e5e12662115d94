import { type Figure, isCount, type ReportBook, type ReportFigures } from '@pavilion/contract/reports';
import { amountFromWire, amountToNumber, sum } from '@pavilion/money';
import { formatMoney, formatNumber, LOCALE } from '../../kit';

export type Measure = keyof ReportFigures;

/** Those that have a tile and a chart. */
export const MEASURE_IDS: readonly Measure[] = [
  'turnover',
  'revenue',
  'netRevenue',
  'activePlayers',
  'deposits',
  'withdrawals',
  'registrations',
  'firstDeposits',
];

export const formatMeasure = (figure: Figure, value: number, currency: string): string =>
  isCount(figure) ? formatNumber(value) : formatMoney(value, currency);

/** Exact, where adding the numbers would not be. */
export const added = (values: readonly number[]): number => amountToNumber(sum(values.map(amountFromWire)));

export const totalOn = ({ brands }: ReportBook, measure: Measure, dayIndex: number): number =>
  added(brands.map(({ days }) => days[dayIndex]?.[measure] ?? 0));

const shortDays = new Intl.DateTimeFormat(LOCALE, { day: 'numeric', month: 'short', timeZone: 'UTC' });
const fullDays = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });
export const shortDay = (day: string): string => shortDays.format(new Date(day));
export const fullDay = (day: string): string => fullDays.format(new Date(day));
