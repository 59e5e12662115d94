import { MARKET_KINDS, SPORTS } from '@pavilion/contract/matches';
import { SelectField } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PERIODS } from './bets-filter';
import styles from './my-bets-page.module.css';

interface BetsFiltersProps {
  query: URLSearchParams;
  onChange(name: string, value: string): void;
}

export function BetsFilters({ query, onChange }: BetsFiltersProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const choices = {
    sport: Object.entries(SPORTS).map(([name, { id }]) => ({ value: String(id), label: t(`sport.${name}`) })),
    kind: MARKET_KINDS.map((kind) => ({ value: kind, label: t(`kind.${kind}`) })),
    period: Object.keys(PERIODS).map((period) => ({ value: period, label: t(`period.${period}`) })),
  };
  return (
    <div className={styles.filters}>
      {Object.entries(choices).map(([name, options]) => (
        <SelectField
          key={name}
          label={t(`betsFilter.${name}.label`)}
          hideLabel
          value={query.get(name) ?? ''}
          onChange={(event) => onChange(name, event.target.value)}
          options={[{ value: '', label: t(`betsFilter.${name}.any`) }, ...options]}
        />
      ))}
    </div>
  );
}
