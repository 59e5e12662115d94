import type { AndarBaharDeal, Card } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useMultiple } from '../frame/multiple';
import { useDealName } from './andar-bahar/deal-board';
import { PlayingCard } from './cards/playing-card';
import { Pocket } from './roulette/pocket';
import { usePocketName } from './roulette/use-spot-name';
import styles from './verified.module.css';

function Cards({ cards }: { cards: readonly Card[] }): ReactElement {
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

export function PocketResult({ result }: { result: number }): ReactElement {
  return (
    <p className={styles.figure}>
      <span aria-hidden>
        <Pocket result={result} />
      </span>
      {usePocketName()(result)}
    </p>
  );
}

export function CardsResult({ result }: { result: Card[] }): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <div>
      <p>{t('tables.blackjack.order')}</p>
      <Cards cards={result} />
    </div>
  );
}

export function CrashResult({ result }: { result: number }): ReactElement {
  return <p className={styles.figure}>{useMultiple().times(Math.round(result * 100))}</p>;
}

export function DealResult({ result }: { result: AndarBaharDeal }): ReactElement {
  return (
    <div>
      <p>{useDealName()(result)}</p>
      <Cards cards={[result.joker, ...result.cards]} />
    </div>
  );
}
