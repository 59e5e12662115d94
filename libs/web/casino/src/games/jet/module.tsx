import { type JetView, MAX_CASH_OUT, MIN_CASH_OUT } from '@pavilion/fairness';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PayTable, useMultiple } from '../../frame';
import { usePercent } from '../../tables/felt/use-percent';
import { ChainRules } from '../../tables/shared/round-proof';
import { SharedGate } from '../../tables/shared/shared-gate';
import styles from '../../tables/verified.module.css';
import type { GameModule } from '../game-module';
import { JetGame } from './jet-game';
import texts from './locales/texts.json';

const EXAMPLES = [MIN_CASH_OUT, 150, 200, 500, 1000, 10_000, MAX_CASH_OUT];

const RULES = ['jet.rules.flight', 'jet.rules.clock', 'jet.rules.limit'];

function Paytable(): ReactElement {
  const { t } = useTranslation('casino');
  const { times } = useMultiple();
  const percent = usePercent();
  return (
    <PayTable
      caption={t('tables.pay.caption')}
      headers={[t('jet.multiplier'), t('tables.pay.chance')]}
      rows={EXAMPLES.map((hundredths) => [times(hundredths), percent(99 / hundredths)])}
    />
  );
}

function Summary({ round: { view } }: { round: { view: JetView } }): ReactNode {
  const { t } = useTranslation('casino');
  const { times } = useMultiple();
  if (view.cashedAt) return t('jet.cashedAt', { multiplier: times(view.cashedAt) });
  return view.result && t('jet.crashedAt', { multiplier: times(view.result) });
}

function Result({ result }: { result: number }): ReactElement {
  return <p className={styles.figure}>{useMultiple().times(Math.round(result * 100))}</p>;
}

export const game: GameModule<JetView> = {
  texts,
  Game: () => <SharedGate Table={JetGame} />,
  Rules: () => <ChainRules texts={RULES} />,
  Paytable,
  Summary,
  Result,
  check: ({ view }) => ({
    matches(result) {
      const crash = Math.round(Number(result) * 100);
      // A bet that left before the crash says only that the jet got that far.
      return view.result === undefined ? crash >= (view.cashedAt ?? 0) : crash === view.result;
    },
  }),
};
