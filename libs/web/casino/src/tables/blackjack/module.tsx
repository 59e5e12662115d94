import { type BlackjackTable, type BlackjackView, type Card, replayBlackjack } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PayTable } from '../../frame';
import type { GameModule } from '../../game-entry';
import { BlackjackGame, useScore } from './blackjack-game';

const RULES = ['aim', 'dealer', 'double', 'split', 'shoe', 'keys'] as const;

function Rules(): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <>
      {RULES.map((rule) => (
        <p key={rule}>{t(`tables.blackjack.rules.${rule}`)}</p>
      ))}
    </>
  );
}

function Paytable(): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <PayTable
      caption={t('tables.pay.caption')}
      headers={[t('tables.blackjack.hand'), t('tables.pay.pays')]}
      rows={[
        [t('tables.blackjack.outcome.blackjack'), t('tables.blackjack.threeToTwo')],
        [t('tables.blackjack.outcome.win'), t('tables.toOne', { odds: 1 })],
        [t('tables.blackjack.outcome.push'), t('tables.blackjack.stakeBack')],
      ]}
    />
  );
}

function Summary({ round }: { round: { view: BlackjackView } }): ReactElement {
  return <>{useScore()(round.view)}</>;
}

const cardsOn = ({ hands, dealer }: BlackjackTable): Card[] => [
  ...hands.flatMap(({ cards }) => cards),
  ...dealer,
];

export const blackjack: GameModule<BlackjackView> = {
  Game: BlackjackGame,
  Rules,
  Paytable,
  Summary,
  check: ({ view }) => ({
    verifier: 'blackjack',
    options: { count: cardsOn(view).length },
    matches(result) {
      const shoe = [...(result as Card[])];
      try {
        return (
          cardsOn(replayBlackjack(() => shoe.shift() as Card, view.moves)).join() === cardsOn(view).join()
        );
      } catch {
        // Other cards may not allow the moves that were made, or may run out.
        return false;
      }
    },
  }),
};
