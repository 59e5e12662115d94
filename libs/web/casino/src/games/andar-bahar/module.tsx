import { useFormat } from '@pavilion/app-kit';
import { ANDAR_BAHAR_PAYS, ANDAR_BAHAR_SIDES, type AndarBaharDeal, type TableView } from '@pavilion/fairness';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isSameResult } from '../../fairness/is-same-result';
import { PayTable } from '../../frame';
import { CardList } from '../../tables/cards/card-list';
import { usePercent } from '../../tables/felt/use-percent';
import { ChainRules } from '../../tables/shared/round-proof';
import { SharedGate } from '../../tables/shared/shared-gate';
import type { GameModule } from '../game-module';
import { AndarBaharTable } from './andar-bahar-table';
import { useDealName } from './deal-board';
import texts from './locales/texts.json';

const CHANCES = { andar: 13 / 25, bahar: 12 / 25 };

const RULES = [
  'tables.shared.rules.timed',
  'andarBahar.rules.deal',
  'andarBahar.rules.shoe',
  'tables.shared.rules.bothSides',
];

function Paytable(): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const percent = usePercent();
  return (
    <PayTable
      caption={t('tables.pay.caption')}
      headers={[t('tables.pay.bet'), t('tables.pay.pays'), t('tables.pay.chance'), t('tables.pay.return')]}
      rows={ANDAR_BAHAR_SIDES.map((side) => [
        t(`andarBahar.side.${side}`),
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

function Result({ result }: { result: AndarBaharDeal }): ReactElement {
  return (
    <div>
      <p>{useDealName()(result)}</p>
      <CardList cards={[result.joker, ...result.cards]} />
    </div>
  );
}

export const game: GameModule<TableView<AndarBaharDeal>> = {
  texts,
  Game: () => <SharedGate Table={AndarBaharTable} />,
  Rules: () => <ChainRules texts={RULES} />,
  Paytable,
  Summary,
  Result,
  check: ({ view }) => ({ matches: (result) => isSameResult(result, view.result) }),
};
