import type { DiceView } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../../fairness/fairness.module.css';
import { Paragraphs, PayTable, useMultiple } from '../../frame';
import type { GameModule } from '../game-module';
import { Dice, diceHundredths } from './dice';
import texts from './locales/texts.json';

const CHANCES = [9800, 9000, 7500, 4950, 2500, 1000, 100, 1];

function Result({ result }: { result: number }): ReactElement {
  return <span className={styles.figure}>{useMultiple().figure(result * 100)}</span>;
}

export const game: GameModule<DiceView> = {
  texts,
  Game: Dice,
  Rules: () => <Paragraphs texts={['dice.rules', 'dice.keys']} />,
  Paytable: function Paytable() {
    const { t } = useTranslation('casino');
    const { figure, times } = useMultiple();
    return (
      <PayTable
        caption={t('dice.paytable')}
        headers={[t('dice.under'), t('dice.over'), t('bet.chance'), t('bet.multiplier')]}
        rows={CHANCES.map((chance) => [
          figure(chance),
          figure(10_000 - chance),
          t('game.percent', { percent: chance / 100 }),
          times(diceHundredths(chance)),
        ])}
      />
    );
  },
  Summary: function Summary({ round: { view } }) {
    const { t } = useTranslation('casino');
    const { figure } = useMultiple();
    return `${figure(view.roll)} (${t(`dice.${view.side}`)} ${figure(view.target)})`;
  },
  Result,
  check: ({ view }) => ({ matches: (result) => result === view.roll / 100 }),
};
