import { localDay } from '@pavilion/contract';
import { DateField } from '@pavilion/ui-kit';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Select } from './fields';
import { useFilter } from './filters';
import { type Days, SPANS } from './spans';
import { useTimeZone } from './time-zone';

type Span = keyof typeof SPANS;

const ORDER: Span[] = ['all', 'today', 'yesterday', '7', '30', '90', 'month', 'last-month'];

/** A date field reports years such as 0002 while one is being typed. */
const whole = (day: string | null): string | undefined =>
  day && /^2\d{3}-\d\d-\d\d$/.test(day) ? day : undefined;

/** A report starts on some period, and so offers no "Any time". */
const spansFrom = (fallback: Span): Span[] => ORDER.filter((span) => span !== 'all' || fallback === 'all');

export function useSpan(fallback: Span): Span | 'custom' {
  const [search] = useSearchParams();
  const named = search.get('days');
  if (named === 'custom' || search.has('from') || search.has('to')) return 'custom';
  return spansFrom(fallback).find((span) => span === named) ?? fallback;
}

/** The days that `PeriodFields` has put in the address. */
export function usePeriod(fallback: Span = 'all'): Days {
  const [[search], span, timeZone] = [useSearchParams(), useSpan(fallback), useTimeZone()];
  if (span === 'custom') return { from: whole(search.get('from')), to: whole(search.get('to')) };
  return SPANS[span].days(localDay(new Date(), timeZone));
}

/** It owns its text while someone types, since the address follows a moment later. */
function DayField({ name, label }: { name: string; label: string }): ReactElement {
  const [day, setDay] = useFilter<string>(name, '');
  const [typed, setTyped] = useState<string>();
  return (
    <DateField
      label={label}
      value={typed ?? day}
      onBlur={() => setTyped(undefined)}
      onChange={({ target }) => {
        setTyped(target.value);
        setDay(target.value);
      }}
    />
  );
}

interface PeriodFieldsProps {
  /** The same as `usePeriod` was given. */
  fallback?: Span;
  /** Says which of a row's dates counts: "Requested". */
  label?: string;
}

export function PeriodFields({ fallback = 'all', label = 'Period' }: PeriodFieldsProps): ReactElement {
  const [[search, setSearch], span, days] = [useSearchParams(), useSpan(fallback), usePeriod(fallback)];
  function choose(chosen: Span | 'custom'): void {
    const next = new URLSearchParams(search);
    for (const name of ['id', 'days', 'from', 'to']) next.delete(name);
    if (chosen !== fallback) next.set('days', chosen);
    if (chosen === 'custom') for (const [name, day] of Object.entries(days)) if (day) next.set(name, day);
    setSearch(next, { replace: true });
  }
  const options = [
    ...spansFrom(fallback).map((value) => ({ value, label: SPANS[value].label })),
    { value: 'custom' as const, label: 'Choose days' },
  ];
  return (
    <>
      <Select label={label} value={span} options={options} onChange={choose} />
      {span === 'custom' && (
        <>
          <DayField name="from" label="From" />
          <DayField name="to" label="To" />
        </>
      )}
    </>
  );
}
