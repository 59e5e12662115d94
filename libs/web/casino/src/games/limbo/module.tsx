import type { LimboView } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../../fairness/fairness.module.css';
import { Paragraphs, PayTable, useMultiple } from '../../frame';
import type { GameModule } from '../game-module';
import { Limbo, limboChance } from './limbo';
import texts from './locales/texts.json';

const TARGETS = [101, 150, 200, 500, 1000, 10_000, 100_000];

function Result({ result }: { result: number }): ReactElement {
  return <span className={styles.figure}>{useMultiple().times(result * 100)}</span>;
}

export const game: GameModule<LimboView> = {
  texts,
  Game: Limbo,
  Rules: () => <Paragraphs texts={['limbo.rules', 'bet.keys']} />,
  Paytable: function Paytable() {
    const { t } = useTranslation('casino');
    const { times } = useMultiple();
    return (
      <PayTable
        caption={t('limbo.paytable')}
        headers={[t('bet.target'), t('bet.chance')]}
        rows={TARGETS.map((target) => [times(target), t('game.percent', { percent: limboChance(target) })])}
      />
    );
  },
  Summary: function Summary({ round: { view } }) {
    const { t } = useTranslation('casino');
    const { times } = useMultiple();
    return `${times(view.result)} (${t('bet.target')} ${times(view.target)})`;
  },
  Result,
  check: ({ view }) => ({ matches: (result) => result === view.result / 100 }),
};
