import { clsx } from 'clsx';
import { useState, type ComponentProps, type ReactElement } from 'react';
import styles from './price-cell.module.css';

export interface PriceCellProps extends Omit<ComponentProps<'button'>, 'value' | 'children'> {
  side: 'back' | 'lay';
  /** The odds as text. Left out, the cell is empty but can still be pressed, to ask for a price. */
  odds?: string;
  /** The money on offer, as text. */
  size?: string;
  /** The odds as a number. When it changes the cell flashes, with an arrow for the direction. */
  value?: number;
  /** 0 is the best price; deeper ones are paler. */
  depth?: number;
  selected?: boolean;
  /** Says the side, runner and odds in words, since colour alone must not. */
  label: string;
}

/** One price on the exchange. Changes are shown, never announced. */
export function PriceCell({
  side,
  odds,
  size,
  value,
  depth = 0,
  selected,
  label,
  className,
  ...rest
}: PriceCellProps): ReactElement {
  const [last, setLast] = useState<{ value?: number; move?: 'up' | 'down'; again?: boolean }>({ value });
  if (!Object.is(last.value, value)) {
    const isMove = value !== undefined && last.value !== undefined;
    setLast({
      value,
      move: isMove ? (value > Number(last.value) ? 'up' : 'down') : undefined,
      again: !last.again,
    });
  }
  const shade = odds ? depth > 0 && (depth === 1 ? styles.second : styles.third) : styles.empty;
  return (
    <button
      type="button"
      className={clsx(styles.cell, styles[side], shade, className)}
      aria-label={label}
      aria-pressed={selected}
      {...rest}
    >
      {/* Each move swaps the animation for its twin. A new element would have every `:has()` above it checked again. */}
      {last.move && <span className={styles.flash} data-move={last.move} data-again={last.again} />}
      <span className={styles.odds}>{odds || '–'}</span>
      {odds && size && <span className={styles.size}>{size}</span>}
    </button>
  );
}
