import type { ListedMatch } from '@pavilion/realtime';
import { Segmented, SelectField } from '@pavilion/ui-kit';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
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
      <SearchField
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
