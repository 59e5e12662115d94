import { useFormat } from '@pavilion/app-kit';
import { type Amount, MINOR_PER_UNIT } from '@pavilion/money';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import styles from './chip.module.css';

/** A chip takes the colour of the highest of these that it is worth. */
const COLOUR_STEPS = [1n, 5n, 10n, 25n, 100n, 500n, 1000n, 5000n];

/** Drawn for the eye alone: whatever holds it says the amount. */
export function Chip({ value, className }: { value: Amount; className?: string }): ReactElement {
  const format = useFormat();
  const text =
    value < 1000n * MINOR_PER_UNIT
      ? format.money(value).replace(/[^\d.,]|[.,]00\D*$/g, '')
      : format.compact(value);
  const step = COLOUR_STEPS.filter((units) => value >= units * MINOR_PER_UNIT).length;
  return (
    <svg viewBox="-20 -20 40 40" className={clsx(styles.chip, className)} data-step={step} aria-hidden>
      <circle r="19.5" className={styles.clay} />
      <circle r="17" pathLength="24" className={styles.inserts} />
      <circle r="13.2" className={styles.face} />
      <text dy="0.36em" fontSize={[15, 15, 14, 11.5, 9.5][text.length] ?? 7.5}>
        {text}
      </text>
    </svg>
  );
}
