import { type BlackjackTable, type BlackjackView, type Card, replayBlackjack } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Paragraphs, PayTable } from '../../frame';
import { CardList } from '../../tables/cards/card-list';
import type { GameModule } from '../game-module';
import { BlackjackGame, useScore } from './blackjack-game';
import texts from './locales/texts.json';

const RULES = ['aim', 'dealer', 'double', 'split', 'shoe', 'keys'] as const;

function Paytable(): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <PayTable
      caption={t('tables.pay.caption')}
      headers={[t('blackjack.hand'), t('tables.pay.pays')]}
      rows={[
        [t('blackjack.outcome.blackjack'), t('blackjack.threeToTwo')],
        [t('blackjack.outcome.win'), t('tables.toOne', { odds: 1 })],
        [t('blackjack.outcome.push'), t('blackjack.stakeBack')],
      ]}
    />
  );
}

const cardsOn = ({ hands, dealer }: BlackjackTable): Card[] => [
  ...hands.flatMap(({ cards }) => cards),
  ...dealer,
];

function Result({ result }: { result: Card[] }): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <div>
      <p>{t('blackjack.order')}</p>
      <CardList cards={result} />
    </div>
  );
}

export const game: GameModule<BlackjackView> = {
  texts,
  Game: BlackjackGame,
  Rules: () => <Paragraphs texts={RULES.map((rule) => `blackjack.rules.${rule}`)} />,
  Paytable,
  Summary: function Summary({ round }) {
    return useScore()(round.view);
  },
  Result,
  check: ({ view }) => ({
    options: { count: cardsOn(view).length },
    matches(result) {
      const shoe = [...(result as Card[])];
      try {
        const replayed = replayBlackjack(() => shoe.shift() as Card, view.moves);
        return cardsOn(replayed).join() === cardsOn(view).join();
      } catch {
        // Other cards may not allow the moves that were made, or may run out.
        return false;
      }
    },
  }),
};
