import { lastDays, useSlotFillers } from '@pavilion/app-kit';
import { BET_KINDS } from '@pavilion/contract/bet-history';
import { SPORTS } from '@pavilion/contract/matches';
import { DateField, SelectField } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTexts } from '../use-texts';
import { CUSTOM, daysIn, PERIODS } from './bets-filter';
import styles from './my-bets.module.css';

interface BetsFiltersProps {
  query: URLSearchParams;
  /** An empty value takes its name out of the address. */
  onChange(values: Record<string, string>): void;
}

export function BetsFilters({ query, onChange }: BetsFiltersProps): ReactNode {
  const t = useTexts();
  const products = useSlotFillers('betRows').map(({ id }) => id);
  const kinds = BET_KINDS.filter((kind) => products.includes(kind === 'sportsbook' ? kind : 'exchange'));
  const choices = {
    sport: Object.entries(SPORTS).map(([name, { id }]) => ({ value: String(id), label: t(`sport.${name}`) })),
    ...(kinds.length > 1 && { kind: kinds.map((kind) => ({ value: kind, label: t(`kind.${kind}`) })) }),
    period: [...Object.keys(PERIODS), CUSTOM].map((period) => ({
      value: period,
      label: t(`period.${period}`),
    })),
  };
  const { from, to } = daysIn(query);

  function choose(name: string, value: string): void {
    const days = value === CUSTOM ? lastDays(PERIODS.month) : { from: '', to: '' };
    onChange({ [name]: value, ...(name === 'period' && days) });
  }

  return (
    <div className={styles.filters}>
      {Object.entries(choices).map(([name, options]) => (
        <SelectField
          key={name}
          label={t(`betsFilter.${name}.label`)}
          hideLabel
          value={query.get(name) ?? ''}
          onChange={(event) => choose(name, event.target.value)}
          options={[{ value: '', label: t(`betsFilter.${name}.any`) }, ...options]}
        />
      ))}
      {query.get('period') === CUSTOM && (
        <div className={styles.days}>
          {(['from', 'to'] as const).map((end) => (
            <DateField
              key={end}
              label={t(`days.${end}`)}
              // The address changes a moment after a key is pressed, which would undo a day being typed.
              defaultValue={query.get(end) ?? ''}
              error={end === 'to' && from && to && from > to ? t('days.reversed') : undefined}
              onChange={(event) => onChange({ [end]: event.target.value })}
            />
          ))}
        </div>
      )}
    </div>
  );
}
