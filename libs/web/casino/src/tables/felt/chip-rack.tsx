import { useFormat } from '@pavilion/app-kit';
import { type Amount, amountFromWire } from '@pavilion/money';
import { type ReactElement, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useGame } from '../../frame';
import { Chip } from './chip';
import styles from './controls.module.css';
import type { ChipStack } from './use-chip-stack';

const DENOMINATIONS = [0.5, 1, 5, 10, 25, 100, 500, 1000, 5000, 10_000, 25_000];
const RACK_SIZE = 6;

export function TotalStake({ total }: { total: Amount }): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  return (
    <p className={styles.total} aria-live="polite" aria-atomic>
      {t('tables.chips.total')} <b data-testid="total-stake">{format.money(total)}</b>
    </p>
  );
}

/** The chips to choose from, starting at the table's least stake, and the total on the table. */
export function ChipRack({ stack, total }: { stack: ChipStack; total: Amount }): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const name = useId();
  const { minStake, maxStake } = useGame();
  const values = [minStake, ...DENOMINATIONS.filter((value) => value > minStake && value <= maxStake)];
  const rack = values.slice(0, RACK_SIZE).map(amountFromWire);
  return (
    <div className={styles.chips}>
      <TotalStake total={total} />
      <div role="radiogroup" aria-label={t('tables.chips.value')} className={styles.rack}>
        {rack.map((value) => (
          <label key={value} className={styles.choice}>
            <input
              type="radio"
              name={name}
              aria-label={format.money(value)}
              checked={value === stack.chip}
              onChange={() => stack.setChip(value)}
            />
            <Chip value={value} />
          </label>
        ))}
      </div>
    </div>
  );
}
