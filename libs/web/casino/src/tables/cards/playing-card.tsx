import { type Card, rankOf, suitOf } from '@pavilion/fairness';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './card.module.css';
import { CardBack, CardFace } from './card-face';

export function useCardName(): (card: Card | null) => string {
  const { t } = useTranslation('casino');
  return (card) => {
    if (!card) return t('tables.card.faceDown');
    const rank = rankOf(card);
    return t('tables.card.name', {
      rank: Number(rank) ? rank : t(`tables.card.rank.${rank}`),
      suit: t(`tables.card.suit.${suitOf(card)}`),
    });
  };
}

interface Props {
  /** Null lies face down, and turns over when it gets a value. */
  card: Card | null;
  isMarked?: boolean;
  /** Lies there from the start, where a dealt card slides in from the shoe. */
  isResting?: boolean;
}

export function PlayingCard({ card, isMarked, isResting }: Props): ReactElement {
  const nameOf = useCardName();
  return (
    <span
      role="img"
      aria-label={nameOf(card)}
      className={clsx(styles.card, !isResting && styles.dealt, isMarked && styles.marked)}
    >
      <span className={clsx(styles.sides, !card && styles.faceDown)}>
        <svg viewBox="0 0 70 98">{card && <CardFace card={card} />}</svg>
        <svg viewBox="0 0 70 98" className={styles.back}>
          <CardBack />
        </svg>
      </span>
    </span>
  );
}
