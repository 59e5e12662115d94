import type { Card } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import styles from '../verified.module.css';
import { PlayingCard } from './playing-card';

export function CardList({ cards }: { cards: readonly Card[] }): ReactElement {
  return (
    <ol className={styles.cards}>
      {cards.map((card, index) => (
        <li key={index}>
          <PlayingCard card={card} isResting />
        </li>
      ))}
    </ol>
  );
}
