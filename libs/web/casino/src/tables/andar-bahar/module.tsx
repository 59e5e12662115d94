import { useFormat } from '@pavilion/app-kit';
import { ANDAR_BAHAR_PAYS, ANDAR_BAHAR_SIDES, type AndarBaharDeal, type TableView } from '@pavilion/fairness';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PayTable } from '../../frame';
import type { GameModule } from '../../game-entry';
import { usePercent } from '../felt/use-percent';
import { isSameDeal } from '../shared/is-result-of';
import { ChainRules } from '../shared/round-proof';
import { SharedGate } from '../shared/shared-gate';
import { AndarBaharTable } from './andar-bahar-table';
import { useDealName } from './deal-board';

const CHANCES = { andar: 13 / 25, bahar: 12 / 25 };

function Rules(): ReactElement {
  const { t } = useTranslation('casino');
  return (
    <>
      <p>{t('tables.shared.rules.timed')}</p>
      <p>{t('tables.andarBahar.rules.deal')}</p>
      <p>{t('tables.andarBahar.rules.shoe')}</p>
      <p>{t('tables.andarBahar.rules.bonus')}</p>
      <ChainRules />
    </>
  );
}

function Paytable(): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const percent = usePercent();
  return (
    <PayTable
      caption={t('tables.pay.caption')}
      headers={[t('tables.pay.bet'), t('tables.pay.pays'), t('tables.pay.chance'), t('tables.pay.return')]}
      rows={ANDAR_BAHAR_SIDES.map((side) => [
        t(`tables.andarBahar.side.${side}`),
        t('tables.toOne', { odds: format.number((ANDAR_BAHAR_PAYS[side] - 100) / 100) }),
        percent(CHANCES[side]),
        percent((CHANCES[side] * ANDAR_BAHAR_PAYS[side]) / 100),
      ])}
    />
  );
}

function Summary({ round: { view } }: { round: { view: TableView<AndarBaharDeal> } }): ReactNode {
  const nameOf = useDealName();
  return view.result && nameOf(view.result);
}

export const andarBahar: GameModule<TableView<AndarBaharDeal>> = {
  Game: () => <SharedGate Table={AndarBaharTable} />,
  Rules,
  Paytable,
  Summary,
  check: ({ view }) => ({
    verifier: 'andar-bahar',
    matches: (result) => view.result !== undefined && isSameDeal(result, view.result),
  }),
};
