import { DateField, IconButton, Segmented } from '@pavilion/ui-kit';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { sportName } from '../list/match-filter';
import { SearchField } from '../search/search-field';
import styles from './result-list.module.css';
import { dayOf, isDay, midnightOf, type ResultsFilter, SPORT_IDS } from './results-filter';

const TYPING_PAUSE_MS = 250;

/** What is typed in a field. It is passed on after a pause, and gives way to a value that comes from elsewhere. */
function useTyped(value: string, onSettled: (typed: string) => void): [string, (typed: string) => void] {
  const [state, setState] = useState({ typed: value, seen: value, sent: value });
  const { typed, seen, sent } = state;
  // What was passed on comes back a moment later, by when more may have been typed.
  if (seen !== value) setState({ typed: value === sent ? typed : value, seen: value, sent: value });
  const settle = useEffectEvent(() => {
    if (typed === value) return;
    setState({ ...state, sent: typed });
    onSettled(typed);
  });
  useEffect(() => {
    const timer = setTimeout(settle, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return [typed, (next) => setState({ ...state, typed: next })];
}

interface ResultsFiltersProps {
  filter: ResultsFilter;
  onChange(filter: ResultsFilter): void;
}

export function ResultsFilters({ filter, onChange }: ResultsFiltersProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const [q, typeSearch] = useTyped(filter.q, (typed) => onChange({ ...filter, q: typed }));
  const [day, typeDay] = useTyped(
    filter.day,
    (typed) => (!typed || isDay(typed)) && onChange({ ...filter, day: typed }),
  );
  const today = dayOf(new Date());
  const turn = (days: number) => (): void =>
    onChange({ ...filter, day: dayOf(midnightOf(filter.day || today, days)) });

  return (
    <div className={styles.filters}>
      <Segmented
        block
        label={t('filter.sport')}
        value={filter.sport}
        onChange={(sport) => onChange({ ...filter, sport })}
        options={[
          { value: '', label: t('filter.everySport') },
          ...SPORT_IDS.map((id) => ({ value: String(id), label: sportName(t, id) })),
        ]}
      />
      <div className={styles.day}>
        <IconButton
          variant="secondary"
          label={t('results.dayBefore')}
          icon={<ChevronLeft />}
          onClick={turn(-1)}
        />
        <DateField
          label={t('results.day')}
          hideLabel
          max={today}
          value={day}
          onChange={(event) => typeDay(event.target.value)}
        />
        <IconButton
          variant="secondary"
          label={t('results.dayAfter')}
          icon={<ChevronRight />}
          disabled={!filter.day || filter.day >= today}
          onClick={turn(1)}
        />
      </div>
      <SearchField value={q} onChange={(event) => typeSearch(event.target.value)} />
    </div>
  );
}
