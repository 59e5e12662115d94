import type { HouseBook } from '@pavilion/contract/betting';
import { clsx } from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { formatMoney, Money, Muted } from '../../kit';
import styles from './markets.module.css';
import { counted, poolName } from './wording';

/** What the house makes on each outcome, as bars to either side of zero. */
export function HouseBookView({ book }: { book: HouseBook }): ReactElement {
  const { outcomes, currency } = book;
  const largest = Math.max(...outcomes.map(({ profit }) => Math.abs(profit)));
  return (
    <div className={styles.book}>
      <p className={styles.bookHead}>
        <strong>{largest > 0 ? 'The house makes' : 'The house has no stake in it'}</strong>
        <Muted>
          {poolName(book)} · {formatMoney(book.matched)} matched · {counted(book.players, 'player')}
        </Muted>
      </p>
      {largest > 0 && (
        <ul className={styles.outcomes}>
          {outcomes.map(({ name, profit }) => (
            <li key={name}>
              <span>{name}</span>
              <span
                className={clsx(styles.bar, profit < 0 && styles.loss)}
                style={{ '--share': Math.abs(profit) / largest } as CSSProperties}
              />
              <Money signed value={profit} currency={currency} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
