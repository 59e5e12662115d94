import { useFormat } from '@pavilion/app-kit';
import type { AffiliateDeal } from '@pavilion/contract/referral';
import { CalendarCheck, ChartPie, UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './affiliate.module.css';

export function DealCards({ deal }: { deal: AffiliateDeal }): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  const share = {
    Icon: ChartPie,
    figure: t('percent', { value: format.number(deal.sharePercent) }),
    title: t('deal.share'),
    text: t(deal.carriesOver ? 'deal.carriesOver' : 'deal.startsAfresh'),
  };
  const fee = {
    Icon: UserCheck,
    figure: format.money(deal.fee),
    title: t('deal.fee'),
    text: t('deal.feeText'),
  };
  const payment = {
    Icon: CalendarCheck,
    figure: t('deal.monthly'),
    title: t('deal.payment'),
    text: t('deal.paymentText'),
  };
  const cards = [...(deal.sharePercent > 0 ? [share] : []), ...(deal.fee > 0 ? [fee] : []), payment];
  return (
    <ul className={styles.deal}>
      {cards.map(({ Icon, figure, title, text }) => (
        <li key={title}>
          <Icon aria-hidden />
          <strong>{figure}</strong>
          <b>{title}</b>
          <p>{text}</p>
        </li>
      ))}
    </ul>
  );
}
