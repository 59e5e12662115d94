import { ANDAR_BAHAR_SIDES, type AndarBaharDeal } from '@pavilion/fairness';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PlayingCard } from '../../tables/cards/playing-card';
import felt from '../../tables/felt/felt.module.css';
import live from '../../tables/live/live.module.css';
import styles from './andar-bahar.module.css';

/** Earlier cards of a long deal slide out of the row. */
const CARDS_IN_A_ROW = 14;

export function useDealName(): (deal: AndarBaharDeal) => string {
  const { t } = useTranslation('casino');
  return ({ winner, cards }) =>
    winner
      ? t('andarBahar.wins', { side: t(`andarBahar.side.${winner}`), cards: cards.length })
      : t('andarBahar.noMatch');
}

/** The first letter of the side that won. */
export function DealMark({ result: { winner } }: { result: AndarBaharDeal }): ReactElement {
  return (
    <span className={clsx(felt.colours, live.mark, styles.mark)} data-side={winner} aria-hidden>
      {winner?.[0]?.toUpperCase() ?? '–'}
    </span>
  );
}

/** The joker, and the first `dealt` cards in their two rows. */
export function DealBoard({ deal, dealt }: { deal: AndarBaharDeal | null; dealt: number }): ReactElement {
  const { t } = useTranslation('casino');
  const cards = (deal?.cards ?? []).slice(0, dealt).map((card, index) => ({ card, index }));
  const matchAt = deal?.winner ? deal.cards.length - 1 : null;
  return (
    <div className={styles.deal}>
      <div className={styles.joker} role="group" aria-label={t('andarBahar.joker')}>
        <PlayingCard card={deal?.joker ?? null} isResting isMarked={cards.length - 1 === matchAt} />
        <span aria-hidden>{t('andarBahar.joker')}</span>
      </div>
      {ANDAR_BAHAR_SIDES.map((side, turn) => (
        <div
          key={side}
          className={styles.row}
          data-side={side}
          role="group"
          aria-label={t(`andarBahar.side.${side}`)}
        >
          <b aria-hidden>{t(`andarBahar.side.${side}`)}</b>
          <div className={styles.cards}>
            {cards
              .filter(({ index }) => index % 2 === turn)
              .slice(-CARDS_IN_A_ROW)
              .map(({ card, index }) => (
                <div key={index}>
                  <PlayingCard card={card} isMarked={index === matchAt} />
                </div>
              ))}
          </div>
        </div>
      ))}
    </div>
  );
}
