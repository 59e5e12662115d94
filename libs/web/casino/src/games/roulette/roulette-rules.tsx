import { useFormat } from '@pavilion/app-kit';
import { ROULETTE_BET_KINDS, ROULETTE_SPOTS, spotMultiple, WHEEL_ORDER } from '@pavilion/fairness';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PayTable } from '../../frame';
import { usePercent } from '../../tables/felt/use-percent';

export const ROULETTE_RULES = [
  'roulette.rules.wheel',
  'roulette.rules.lines',
  'roulette.keys',
  'roulette.rules.bonus',
];

export function RoulettePaytable(): ReactElement {
  const { t } = useTranslation('casino');
  const format = useFormat();
  const percent = usePercent();
  const examples = ROULETTE_BET_KINDS.flatMap(
    (kind) => [...ROULETTE_SPOTS.values()].find((spot) => spot.kind === kind) ?? [],
  );
  return (
    <PayTable
      caption={t('tables.pay.caption')}
      headers={[t('tables.pay.bet'), t('tables.pay.pays'), t('tables.pay.chance')]}
      rows={examples.map((spot) => [
        t(`roulette.kind.${spot.kind}`),
        t('tables.toOne', { odds: format.number(spotMultiple(spot) - 1) }),
        percent(spot.numbers.length / WHEEL_ORDER.length),
      ])}
    />
  );
}
