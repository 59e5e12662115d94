import { dealingOrder, type DuelDeal } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PlayingCard } from '../cards/playing-card';
import { type DuelLook, placeOf } from './duel-look';
import styles from './duel.module.css';

interface HandsProps {
  look: DuelLook;
  deal: DuelDeal | null;
  /** How many of its cards are face up. */
  turned: number;
}

export function Hands({ look, deal, turned }: HandsProps): ReactElement {
  const { t } = useTranslation('casino');
  const { duel, texts, faceDown, Emblem, worthOf } = look;
  const order = deal ? dealingOrder(deal) : [];
  const winner = turned >= order.length ? deal?.winner : undefined;
  return (
    <div className={styles.hands}>
      {([0, 1] as const).map((side) => {
        const shown =
          deal?.hands[side].slice(0, order.slice(0, turned).filter((each) => each === side).length) ?? [];
        const [spot, worth] = [duel.sides[side], shown.length > 0 && worthOf(t, shown)];
        return (
          <div
            key={side}
            className={`${styles.side} ${styles.hand}`}
            data-place={placeOf(duel, spot)}
            data-won={winner === spot || undefined}
            role="group"
            aria-label={t(`${texts}.side.${spot}`)}
          >
            <svg viewBox="0 0 100 100" className={styles.emblem} aria-hidden>
              <Emblem side={side} />
            </svg>
            <div className={styles.cards} data-cards>
              {Array.from({ length: Math.max(faceDown, shown.length) }, (_, index) => (
                <div key={index}>
                  <PlayingCard card={shown[index] ?? null} isResting={faceDown > 0} />
                </div>
              ))}
            </div>
            {worth && <b className={styles.worth}>{worth}</b>}
          </div>
        );
      })}
    </div>
  );
}
