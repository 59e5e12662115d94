import type { DiceView } from '@pavilion/fairness';
import { useTranslation } from 'react-i18next';
import { PayTable } from '../../frame';
import { useMultiple } from '../../frame/multiple';
import type { GameModule } from '../../game-entry';
import { Dice, diceHundredths } from './dice';

const CHANCES = [9800, 9000, 7500, 4950, 2500, 1000, 100, 1];

export const dice: GameModule<DiceView> = {
  Game: Dice,
  Rules: function Rules() {
    const { t } = useTranslation('casino');
    return (
      <>
        <p>{t('dice.rules')}</p>
        <p>{t('dice.keys')}</p>
      </>
    );
  },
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
  check: ({ view }) => ({ verifier: 'dice', matches: (result) => result === view.roll / 100 }),
};
