import { KENO_NUMBERS } from '@pavilion/fairness';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './keno.module.css';

const COLUMNS = 8;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS };

interface KenoCardProps {
  picks: readonly number[];
  drawn: readonly number[];
  isLocked: boolean;
  onPress(number: number): void;
}

/** Forty numbers, which are one stop for the Tab key. */
export function KenoCard({ picks, drawn, isLocked, onPress }: KenoCardProps): ReactElement {
  const { t } = useTranslation('casino');
  const [current, setCurrent] = useState(1);

  function move(event: KeyboardEvent<HTMLButtonElement>): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    event.currentTarget.parentElement?.querySelectorAll('button')[current - 1 + step]?.focus();
  }

  return (
    <div className={styles.card} role="group" aria-label={t('keno.card')}>
      {KENO_NUMBERS.map((number) => (
        <button
          key={number}
          type="button"
          aria-pressed={picks.includes(number)}
          aria-disabled={isLocked}
          aria-label={drawn.includes(number) ? t('keno.drawnNumber', { number }) : undefined}
          data-drawn={drawn.includes(number) || undefined}
          tabIndex={number === current ? 0 : -1}
          onFocus={() => setCurrent(number)}
          onKeyDown={move}
          onClick={() => isLocked || onPress(number)}
        >
          {number}
        </button>
      ))}
    </div>
  );
}
