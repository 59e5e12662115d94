import type { ReportBook, ReportFigures } from '@pavilion/contract/reports';
import { amountFromWire, amountToNumber, sum } from '@pavilion/money';
import { formatMoney, formatNumber, LOCALE } from '../../kit';

export type Measure = keyof ReportFigures;

export const MEASURES: Record<Measure, { name: string; meaning: string }> = {
  turnover: { name: 'Turnover', meaning: 'Stakes that were settled and not void' },
  revenue: { name: 'Gross revenue', meaning: 'What players lost, less what they won, plus commission' },
  deposits: { name: 'Deposits', meaning: 'By the day of approval' },
  withdrawals: { name: 'Withdrawals', meaning: 'By the day of approval' },
  activePlayers: { name: 'Active players', meaning: 'Players with a settled bet' },
};
export const MEASURE_IDS = Object.keys(MEASURES) as Measure[];

export const formatMeasure = (measure: Measure, value: number, currency: string): string =>
  measure === 'activePlayers' ? formatNumber(value) : formatMoney(value, currency);

export const totalOn = ({ brands }: ReportBook, measure: Measure, dayIndex: number): number =>
  amountToNumber(sum(brands.map(({ days }) => amountFromWire(days[dayIndex]?.[measure] ?? 0))));

export const bookKey = ({ currency, moneyMode }: Pick<ReportBook, 'currency' | 'moneyMode'>): string =>
  `${currency}-${moneyMode}`;

export const bookName = ({ currency, moneyMode }: ReportBook): string => `${currency}, ${moneyMode} money`;

const shortDays = new Intl.DateTimeFormat(LOCALE, { day: 'numeric', month: 'short', timeZone: 'UTC' });
const fullDays = new Intl.DateTimeFormat(LOCALE, { dateStyle: 'medium', timeZone: 'UTC' });
export const shortDay = (day: string): string => shortDays.format(new Date(day));
export const fullDay = (day: string): string => fullDays.format(new Date(day));
