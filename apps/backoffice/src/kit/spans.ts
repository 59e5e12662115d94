import { addDays } from '@pavilion/contract';

export interface Days {
  from?: string;
  to?: string;
}

const firstOfMonth = (day: string): string => `${day.slice(0, 8)}01`;
const lastDays =
  (count: number) =>
  (today: string): Days => ({ from: addDays(today, 1 - count), to: today });

function lastMonth(today: string): Days {
  const to = addDays(firstOfMonth(today), -1);
  return { from: firstOfMonth(to), to };
}

/** The periods that staff choose by name. */
export const SPANS = {
  all: { label: 'Any time', days: (): Days => ({}) },
  today: { label: 'Today', days: lastDays(1) },
  yesterday: { label: 'Yesterday', days: (today: string): Days => lastDays(1)(addDays(today, -1)) },
  '7': { label: 'Last 7 days', days: lastDays(7) },
  '30': { label: 'Last 30 days', days: lastDays(30) },
  '90': { label: 'Last 90 days', days: lastDays(90) },
  month: { label: 'This month', days: (today: string): Days => ({ from: firstOfMonth(today), to: today }) },
  'last-month': { label: 'Last month', days: lastMonth },
};
