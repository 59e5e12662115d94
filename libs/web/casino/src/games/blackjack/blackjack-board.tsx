import { type Card, handValue } from '@pavilion/fairness';
import { amount, type Amount } from '@pavilion/money';
import { clsx } from 'clsx';
import { type CSSProperties, type ReactElement, type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { PlayingCard } from '../../tables/cards/playing-card';
import { Shoe } from '../../tables/cards/shoe';
import { Chip } from '../../tables/felt/chip';
import styles from './blackjack.module.css';
import type { ShownTable } from './deal-steps';

interface HandProps {
  name: string;
  cards: (Card | null)[];
  isActive?: boolean;
  tone?: string | null;
  children?: ReactNode;
}

function Hand({ name, cards, isActive, tone, children }: HandProps): ReactElement {
  const { t } = useTranslation('casino');
  const { total, isSoft } = handValue(cards.filter((card) => card !== null));
  return (
    <div role="group" aria-label={name} aria-current={isActive} className={styles.hand}>
      <div className={styles.cards} style={{ '--cards': Math.max(2, cards.length) } as CSSProperties}>
        {cards.map((card, index) => (
          <div key={index}>
            <PlayingCard card={card} />
          </div>
        ))}
      </div>
      <div className={styles.line}>
        {children}
        {total > 0 && (
          <span className={styles.total} data-tone={tone}>
            {isSoft && isActive ? `${total - 10} / ${total}` : total}
            {tone && ` · ${t(`blackjack.outcome.${tone}`)}`}
          </span>
        )}
      </div>
    </div>
  );
}

export function BlackjackBoard({ table, stake }: { table: ShownTable; stake: Amount | null }): ReactElement {
  const { t } = useTranslation('casino');
  const id = useId();
  const hands = table.hands.length > 0 ? table.hands : [{ cards: [], isDoubled: false, outcome: null }];
  const isSplit = hands.length > 1;
  return (
    <div className={styles.table}>
      <Shoe className={styles.shoe} />
      <Hand name={t('blackjack.dealer')} cards={table.dealer} />
      <svg viewBox="0 0 520 84" className={styles.print} aria-hidden>
        <path d="M14 4Q260 76 506 4L515 33Q260 108 5 33Z" />
        <path id={id} d="M8 24Q260 98 512 24" className={styles.guide} />
        <text fontSize="17">
          <textPath href={`#${id}`} startOffset="50%">
            {t('blackjack.printedPays')}
          </textPath>
        </text>
        <text x="260" y="22" fontSize="13">
          {t('blackjack.printedStands')}
        </text>
      </svg>
      <div className={clsx(styles.seats, isSplit && styles.split)}>
        {hands.map(({ cards, isDoubled, outcome }, index) => (
          <Hand
            key={index}
            name={isSplit ? t('blackjack.handNumber', { number: index + 1 }) : t('blackjack.hand')}
            cards={cards}
            isActive={table.active === index}
            tone={outcome}
          >
            {stake !== null && <Chip value={isDoubled ? amount(stake * 2n) : stake} />}
          </Hand>
        ))}
      </div>
    </div>
  );
}
