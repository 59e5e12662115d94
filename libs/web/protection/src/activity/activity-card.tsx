import { useFormat } from '@pavilion/app-kit';
import { Card, EmptyState, ErrorState, Segmented, Skeleton, Stat } from '@pavilion/ui-kit';
import { ChartLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { activityQuery, utcOffset } from '../endpoints';
import styles from './activity.module.css';
import { FLOWS, FlowChart, FlowKey } from './flow-chart';

const SPANS = ['7', '30', '90', '365'] as const;

export function ActivityCard(): ReactNode {
  const { t } = useTranslation('protection');
  const format = useFormat();
  const [span, setSpan] = useState<(typeof SPANS)[number]>('30');
  const {
    currentData: activity,
    isFetching,
    refetch,
  } = activityQuery.useQuery(
    { query: { days: span, utcOffset: utcOffset() } },
    { refetchOnMountOrArgChange: true },
  );

  function content(): ReactNode {
    if (!activity)
      return isFetching ? (
        <Skeleton height={340} />
      ) : (
        <ErrorState title={t('failed')} retryLabel={t('retry')} onRetry={refetch} />
      );
    const { days, total } = activity;
    if (days.every((day) => FLOWS.every((flow) => day[flow] === 0)))
      return (
        <EmptyState icon={<ChartLine />} title={t('activity.empty')} description={t('activity.emptyText')} />
      );
    return (
      <>
        <div className={styles.totals}>
          {FLOWS.map((flow) => (
            <Stat
              key={flow}
              label={<FlowKey flow={flow} />}
              value={flow === 'net' ? format.signedMoney(total.net) : format.money(total[flow])}
            />
          ))}
        </div>
        <FlowChart days={days} />
      </>
    );
  }

  return (
    <Card icon={<ChartLine />} title={t('activity.title')} description={t('activity.text')}>
      <div className={styles.activity}>
        <Segmented
          className={styles.spans}
          block
          label={t('form.period')}
          value={span}
          onChange={setSpan}
          options={SPANS.map((value) => ({ value, label: t('activity.days', { days: value }) }))}
        />
        {content()}
      </div>
    </Card>
  );
}
