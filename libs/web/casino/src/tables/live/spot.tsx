import { useFormat } from '@pavilion/app-kit';
import { stackChips } from '@pavilion/fairness';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Chip } from '../felt/chip';
import styles from './spot.module.css';
import type { LiveTable } from './use-live-table';

interface SpotProps {
  table: LiveTable<unknown>;
  spot: string;
  name: string;
  /** What a winning stake of 1 returns, in hundredths. */
  pays: number;
  /** What all players have on it. */
  staked: number;
  hasWon: boolean;
  /** Sets its colour, `--side`. */
  className?: string;
}

/** A large place for chips, at a table that has only a few. */
export function Spot({ table, spot, name, pays, staked, hasWon, className }: SpotProps): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const stake = stackChips([...table.placed, ...table.unplaced]).get(spot);
  return (
    <button
      type="button"
      data-side={spot}
      className={clsx(styles.spot, hasWon && styles.won, className)}
      aria-disabled={table.isLocked}
      onClick={() => table.isLocked || table.stack.lay(spot)}
    >
      <b>{name}</b> <span>{t('tables.toOne', { odds: format.number((pays - 100) / 100) })}</span>{' '}
      <small>{t('tables.shared.all', { staked: format.money(staked) })}</small>
      {stake && (
        <>
          <span className="visually-hidden">
            {t('tables.chips.on', { spot: '', stake: format.money(stake) })}
          </span>
          <Chip
            key={stake}
            value={stake}
            className={clsx(styles.chip, table.unplaced.has(spot) && styles.unplaced)}
          />
        </>
      )}
    </button>
  );
}
