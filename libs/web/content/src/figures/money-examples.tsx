import { useBrand, useFormat } from '@pavilion/app-kit';
import { ZERO } from '@pavilion/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { commissionExamples, deadHeatExamples, exampleStake, holdExamples } from './examples';
import { ExampleTable, Profit } from './example-table';

export function HoldExample(): ReactNode {
  const { t } = useTranslation('content');
  const format = useFormat();
  const stake = exampleStake(useBrand());
  return (
    <ExampleTable
      caption={t('example.holds', { stake: format.money(stake) })}
      rows={holdExamples(stake)}
      figures={[
        [t('example.ifWins', { team: 'A' }), ({ profits }) => <Profit value={profits[0] ?? ZERO} />],
        [t('example.ifWins', { team: 'B' }), ({ profits }) => <Profit value={profits[1] ?? ZERO} />],
        [t('example.held'), ({ hold }) => <strong>{format.money(hold)}</strong>],
      ]}
    />
  );
}

export function SettlementExample({ isDeadHeat = false }: { isDeadHeat?: boolean }): ReactNode {
  const { t } = useTranslation('content');
  const brand = useBrand();
  const format = useFormat();
  const stake = exampleStake(brand);
  return (
    <ExampleTable
      caption={t(isDeadHeat ? 'example.deadHeat' : 'example.win', { stake: format.money(stake) })}
      rows={(isDeadHeat ? deadHeatExamples : commissionExamples)(stake, brand.commissionBps)}
      figures={[
        [t('example.result'), ({ result }) => format.signedMoney(result)],
        [t('facts.commission'), ({ commission }) => format.money(commission)],
        [t('example.net'), ({ net }) => <Profit value={net} />],
      ]}
    />
  );
}
