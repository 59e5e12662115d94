import type { MoneyMode } from '@pavilion/contract';
import { bookKey } from '@pavilion/contract/reports';
import type { StaffBrand } from '@pavilion/contract/staff';
import type { ReactNode } from 'react';
import { Select, useBrandFilter, useChoice, useSpan, usePeriod, useStaff } from '../../kit';
import { fullDay } from './measures';

/** The brands in view that share the chosen money. A report never adds up others. */
interface Scope {
  readonly brands: readonly StaffBrand[];
  readonly query: { brandId?: string; book: string };
  /** The choice of money, where there is one. */
  readonly field: ReactNode;
}

export const bookName = ({ currency, moneyMode }: { currency: string; moneyMode: MoneyMode }): string =>
  `${currency}, ${moneyMode} money`;

export function useScope(): Scope {
  const brandId = useBrandFilter();
  const inView = useStaff().brands.filter(({ id }) => id === (brandId ?? id));
  const realFirst = inView.toSorted((a, b) => b.moneyMode.localeCompare(a.moneyMode));
  const books = new Map(realFirst.map((brand) => [bookKey(brand), bookName(brand)]));
  const options = [...books].map(([value, label]) => ({ value, label }));
  const choice = useChoice('book', options[0]?.value ?? '', options);
  return {
    brands: inView.filter((brand) => bookKey(brand) === choice.value),
    query: { brandId, book: choice.value },
    field: books.size > 1 && <Select label="Currency" {...choice} />,
  };
}

export const FIRST_SPAN = '30';

/** The server counts "the last 30 days" back from the latest day that has begun for any brand. */
export function useReportDays(): { days?: number; from?: string; to?: string } {
  const [span, period] = [useSpan(FIRST_SPAN), usePeriod(FIRST_SPAN)];
  return Number(span) ? { days: Number(span) } : period;
}

export function zonesInWords(brands: readonly Pick<StaffBrand, 'name' | 'timeZone'>[]): string {
  const zones = [...new Set(brands.map(({ timeZone }) => timeZone))];
  const namesIn = (zone: string): string =>
    brands.flatMap(({ name, timeZone }) => (timeZone === zone ? name : [])).join(', ');
  const words = zones.map(
    (zone) => zone.replaceAll('_', ' ') + (zones.length > 1 ? ` (${namesIn(zone)})` : ''),
  );
  return words.join(' and ');
}

export function daysInWords(first: string | null, last: string): string {
  if (first === last) return fullDay(last);
  return `${first ? fullDay(first) : 'The first day'} to ${fullDay(last)}`;
}

export function periodInWords(days: readonly string[] | undefined, { brands }: Scope): string {
  const [first, last] = [days?.[0], days?.at(-1)];
  return `${first && last ? `${daysInWords(first, last)}, by` : 'By'} the clocks of ${zonesInWords(brands)}.`;
}
