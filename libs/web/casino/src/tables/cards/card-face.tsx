import { type Card, rankOf, type Suit, suitOf } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import styles from './card.module.css';

/** Each fits a square from −10 to 10. */
const PIPS: Record<Suit, string> = {
  d: 'M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10Z',
  h: 'M0 9.5C-3 5-9.5 1.5-9.5-3.8-9.5-9.8-1.8-10.8 0-5 1.8-10.8 9.5-9.8 9.5-3.8 9.5 1.5 3 5 0 9.5Z',
  s: 'M0-10C3-5.5 9-2.5 9 2.2 9 7 3 8 .9 4.4Q1.2 8 3.5 10H-3.5Q-1.2 8-.9 4.4C-3 8-9 7-9 2.2-9-2.5-3-5.5 0-10Z',
  c: 'M-2.6-1.7A4.5 4.5 0 1 1 2.6-1.7 4.5 4.5 0 1 1 .9 4Q1.2 8 3.5 10H-3.5Q-1.2 8-.9 4A4.5 4.5 0 1 1-2.6-1.7Z',
};

/** The court wear a crown, a tiara and a feathered cap. */
const HEADWEAR: Record<string, string> = {
  K: 'M-14 0-16-15-8-8 0-19 8-8 16-15 14 0ZM-14 2H14V5H-14Z',
  Q: 'M-13 4Q-13-5-17-10-9-9-6-4-6-12 0-18 6-12 6-4 9-9 17-10 13-5 13 4 0 0-13 4Z',
  J: 'M-15 5Q-17-9-2-9 12-9 15 5 0 1-15 5ZM2-10Q5-20 17-19 14-10 6-8Z',
};

/** The printed side of a card, 70 by 98, to be put inside an `svg`. */
export function CardFace({ card }: { card: Card }): ReactElement {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const headwear = HEADWEAR[rank];
  return (
    <g className={suit === 'd' || suit === 'h' ? styles.redInk : styles.blackInk}>
      <rect x="0.5" y="0.5" width="69" height="97" rx="7" className={styles.paper} />
      <text x="15" y="25" className={styles.rank}>
        {rank === 'T' ? '10' : rank}
      </text>
      <path d={PIPS[suit]} transform="translate(15 38) scale(.8)" />
      {headwear && <path d={headwear} transform="translate(45 56)" className={styles.headwear} />}
      <path
        d={PIPS[suit]}
        transform={headwear ? 'translate(45 77) scale(1.35)' : 'translate(43 70) scale(1.95)'}
      />
    </g>
  );
}

export function CardBack(): ReactElement {
  return (
    <g>
      <rect x="0.5" y="0.5" width="69" height="97" rx="7" className={styles.paper} />
      <rect x="4" y="4" width="62" height="90" rx="4.5" className={styles.backing} />
      <path
        d="M35 12 61 49 35 86 9 49ZM35 24 52.5 49 35 74 17.5 49ZM9 24V9H22M61 24V9H48M9 74V89H22M61 74V89H48"
        className={styles.lattice}
      />
      <path d={PIPS.d} transform="translate(35 49) scale(1.2)" className={styles.emblem} />
    </g>
  );
}
