import type { LimboView } from '@pavilion/fairness';
import { useTranslation } from 'react-i18next';
import { PayTable } from '../../frame';
import { useMultiple } from '../../frame/multiple';
import type { GameModule } from '../../game-entry';
import { Limbo, limboChance } from './limbo';

const TARGETS = [101, 150, 200, 500, 1000, 10_000, 100_000];

export const limbo: GameModule<LimboView> = {
  Game: Limbo,
  Rules: function Rules() {
    const { t } = useTranslation('casino');
    return (
      <>
        <p>{t('limbo.rules')}</p>
        <p>{t('bet.keys')}</p>
      </>
    );
  },
  Paytable: function Paytable() {
    const { t } = useTranslation('casino');
    const { times } = useMultiple();
    return (
      <PayTable
        caption={t('limbo.paytable')}
        headers={[t('bet.target'), t('bet.chance')]}
        rows={TARGETS.map((target) => [
          times(target),
          t('game.percent', { percent: Number(limboChance(target).toPrecision(4)) }),
        ])}
      />
    );
  },
  Summary: function Summary({ round: { view } }) {
    const { t } = useTranslation('casino');
    const { times } = useMultiple();
    return `${times(view.result)} (${t('bet.target')} ${times(view.target)})`;
  },
  check: ({ view }) => ({ verifier: 'limbo', matches: (result) => result === view.result / 100 }),
};
