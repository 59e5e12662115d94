import { useFormat } from '@pavilion/app-kit';
import { plinkoBucket, plinkoChance, plinkoPays, plinkoReturn, type PlinkoView } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import styles from '../../fairness/fairness.module.css';
import { Paragraphs, PayTable, useChoice, useMultiple } from '../../frame';
import type { GameModule } from '../game-module';
import texts from './locales/texts.json';
import { BoardFields, FIRST_BOARD, Plinko } from './plinko';

function Result({ result }: { result: number }): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <>
      <span className={styles.figure}>{result}</span>
      {t('plinko.bucketMeans')}
    </>
  );
}

export const game: GameModule<PlinkoView> = {
  texts,
  Game: Plinko,
  Rules: () => <Paragraphs texts={['plinko.rules', 'bet.keys']} />,
  Paytable: function Paytable() {
    const { t } = useTranslation('casino');
    const format = useFormat();
    const { times } = useMultiple();
    const choice = useChoice(FIRST_BOARD);
    const { rows, risk } = choice.value;
    return (
      <>
        <BoardFields {...choice} />
        <PayTable
          caption={t('plinko.paytable', { percent: format.number(plinkoReturn(rows, risk)) })}
          headers={[t('plinko.bucket'), t('bet.chance'), t('bet.multiplier')]}
          rows={plinkoPays(rows, risk).map((pays, bucket) => [
            bucket,
            t('game.percent', { percent: 100 * plinkoChance(rows, bucket) }),
            times(pays),
          ])}
        />
      </>
    );
  },
  Summary: function Summary({ round: { view } }) {
    const { t } = useTranslation('casino');
    return t('plinko.summary', {
      bucket: plinkoBucket(view.path),
      rows: view.rows,
      risk: t(`plinko.risks.${view.risk}`),
    });
  },
  Result,
  check: ({ view }) => ({
    options: { rows: view.rows },
    matches: (result) => result === plinkoBucket(view.path),
  }),
};
