import { type JetView, MAX_CASH_OUT, MIN_CASH_OUT } from '@pavilion/fairness';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PayTable } from '../../frame';
import { useMultiple } from '../../frame/multiple';
import type { GameModule } from '../../game-entry';
import { usePercent } from '../felt/use-percent';
import { ChainRules } from '../shared/round-proof';
import { SharedGate } from '../shared/shared-gate';
import { JetGame } from './jet-game';

const EXAMPLES = [MIN_CASH_OUT, 150, 200, 500, 1000, 10_000, MAX_CASH_OUT];

function Rules(): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <>
      <p>{t('tables.jet.rules.flight')}</p>
      <p>{t('tables.jet.rules.clock')}</p>
      <p>{t('tables.jet.rules.limit')}</p>
      <ChainRules />
    </>
  );
}

function Paytable(): ReactElement {
  const { t } = useTranslation('casino');
  const { times } = useMultiple();
  const percent = usePercent();
  return (
    <PayTable
      caption={t('tables.pay.caption')}
      headers={[t('tables.jet.multiplier'), t('tables.pay.chance')]}
      rows={EXAMPLES.map((hundredths) => [times(hundredths), percent(99 / hundredths)])}
    />
  );
}

function Summary({ round: { view } }: { round: { view: JetView } }): ReactNode {
  const { t } = useTranslation('casino');
  const { times } = useMultiple();
  if (view.cashedAt) return t('tables.jet.cashedAt', { multiplier: times(view.cashedAt) });
  return view.result && t('tables.jet.crashedAt', { multiplier: times(view.result) });
}

export const jet: GameModule<JetView> = {
  Game: () => <SharedGate Table={JetGame} />,
  Rules,
  Paytable,
  Summary,
  check: ({ view }) => ({
    verifier: 'jet',
    matches(result) {
      const crash = Math.round(Number(result) * 100);
      // A bet that left before the crash says only that the jet got that far.
      return view.result === undefined ? crash >= (view.cashedAt ?? 0) : crash === view.result;
    },
  }),
};
