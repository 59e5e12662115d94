import { clsx } from 'clsx';
import { UserRound } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import styles from './price-cell.module.css';
import { useFlash } from './use-flash';

export interface PriceCellProps extends Omit<ComponentProps<'button'>, 'value' | 'children' | 'ref'> {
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
  /** Some of the money on offer is the player's own order. The label must say so too. */
  isOwn?: boolean;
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
  isOwn,
  label,
  className,
  ...rest
}: PriceCellProps): ReactElement {
  const cell = useFlash<HTMLButtonElement>(value);
  const shade = odds ? depth > 0 && (depth === 1 ? styles.second : styles.third) : styles.empty;
  return (
    <button
      ref={cell}
      type="button"
      className={clsx(styles.cell, styles[side], shade, className)}
      aria-label={label}
      aria-pressed={selected}
      {...rest}
    >
      <span className={styles.odds}>{odds || '–'}</span>
      {isOwn && <UserRound className={styles.own} aria-hidden />}
      {odds && size && <span className={styles.size}>{size}</span>}
    </button>
  );
}
