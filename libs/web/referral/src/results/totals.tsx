import { useFormat } from '@pavilion/app-kit';
import type { ReferralStats } from '@pavilion/contract/referral';
import { BarChart, Card } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './results.module.css';

export function Totals({ stats }: { stats: ReferralStats }): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  const stages = [
    { label: t('measure.visitCount'), value: stats.totalLinkVisits },
    { label: t('measure.signUps'), value: stats.totalReferredUsers },
    { label: t('totals.qualified'), value: stats.totalQualifiedUsers },
  ];
  return (
    <Card title={t('totals.title')} className={styles.totals}>
      <p className={styles.rewards}>
        <span>{t('totals.earned')}</span>
        <strong data-testid="referral-earned">{format.money(stats.totalBonusEarned)}</strong>
      </p>
      <BarChart
        label={t('totals.title')}
        bars={stages.map((stage) => ({ ...stage, text: format.number(stage.value) }))}
      />
    </Card>
  );
}
