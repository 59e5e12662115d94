import { useFormat } from '@pavilion/app-kit';
import type { AffiliateMonth } from '@pavilion/contract/referral';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './affiliate.module.css';

/** From a month's revenue to what it pays, line by line. */
export function Working({ month }: { month: AffiliateMonth }): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  const { deal } = month;
  const line = (label: string, value: number, className?: string): ReactNode => (
    <div className={className}>
      <dt>{label}</dt>
      <dd>{format.money(value)}</dd>
    </div>
  );
  return (
    <dl className={styles.working}>
      {line(t('month.revenue'), month.revenue)}
      {line(t('month.bonuses'), -month.bonuses)}
      {line(t('month.netRevenue'), month.netRevenue, styles.subtotal)}
      {month.carriedIn < 0 && line(t('month.carriedIn'), month.carriedIn)}
      {deal.sharePercent > 0 &&
        line(t('month.share', { percent: format.number(deal.sharePercent) }), month.share)}
      {deal.fee > 0 && line(t('month.fees', { players: month.qualifiedPlayers, fee: deal.fee }), month.fees)}
      {line(t('month.total'), month.total, styles.subtotal)}
      {month.carriedOut < 0 && line(t('month.carriedOut'), month.carriedOut)}
    </dl>
  );
}
