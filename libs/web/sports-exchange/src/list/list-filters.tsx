import type { ListedMatch } from '@pavilion/realtime';
import { IconButton, Segmented, SelectField } from '@pavilion/ui-kit';
import { Search, Star } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { SportIcon } from '../art/sport-icon';
import { SearchField } from '../search/search-field';
import styles from './list-filters.module.css';
import { distinct, FAVOURITES, type ListFilter, sportName } from './match-filter';
import { useSportsOf } from './sport-order';

interface ListFiltersProps {
  /** Every match that the page could show. */
  matches: ListedMatch[];
  filter: ListFilter;
  onChange(filter: ListFilter): void;
}

export function ListFilters({ matches, filter, onChange }: ListFiltersProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { sport = '', competition = '', q = '' } = filter;
  const sports = useSportsOf(matches);
  const inSport = matches.filter(({ sportId }) => String(sportId) === sport);
  const names = [competition, ...inSport.map((match) => match.competition ?? '')];
  const competitions = distinct(names.filter(Boolean)).sort();
  const [isOpen, setOpen] = useState(Boolean(q || competition));
  const isShown = isOpen || Boolean(q || competition);
  const field = useRef<HTMLInputElement>(null);

  /** On a phone the fields fold away, and take their filters with them so that none acts unseen. */
  function toggle(): void {
    flushSync(() => setOpen(!isShown));
    if (!isShown) return field.current?.focus();
    if (field.current) field.current.value = '';
    onChange({ sport });
  }

  return (
    <div className={styles.filters}>
      <Segmented
        className={styles.sports}
        label={t('filter.sport')}
        value={sport}
        onChange={(value) => onChange({ q, sport: value })}
        options={[
          { value: '', label: t('filter.everySport') },
          ...sports.map((id) => ({
            value: String(id),
            label: (
              <>
                <SportIcon sportId={id} />
                {sportName(t, id)}
              </>
            ),
          })),
          {
            value: FAVOURITES,
            label: (
              <>
                <Star aria-hidden />
                <span className={styles.favourites}>{t('favourites.title')}</span>
              </>
            ),
          },
        ]}
      />
      <IconButton
        className={styles.more}
        label={t('filter.more')}
        icon={<Search />}
        aria-expanded={isShown}
        onClick={toggle}
      />
      <SearchField
        ref={field}
        className={styles.field}
        defaultValue={q}
        onChange={(event) => onChange({ ...filter, q: event.target.value })}
      />
      {(competitions.length > 1 || competition) && (
        <SelectField
          className={styles.field}
          label={t('filter.competition')}
          hideLabel
          value={competition}
          onChange={(event) => onChange({ ...filter, competition: event.target.value })}
          options={[
            { value: '', label: t('filter.everyCompetition') },
            ...competitions.map((name) => ({ value: name, label: name })),
          ]}
        />
      )}
    </div>
  );
}
