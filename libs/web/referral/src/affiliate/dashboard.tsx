import { useFormat } from '@pavilion/app-kit';
import type { AffiliateAccount } from '@pavilion/contract/referral';
import { Card, PageHeading, Skeleton, Stat } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { statsQuery } from '../endpoints';
import { Loaded } from '../loaded';
import { Results } from '../results/results';
import { ShareCard } from '../share/share-card';
import { LIVE, useLive } from '../use-live';
import styles from './affiliate.module.css';
import { DealCards } from './deal-cards';
import { monthName } from './month-name';
import { FinalMonths } from './owed';
import { Statements } from './statements';
import { Working } from './working';

export function Dashboard({ account }: { account: AffiliateAccount }): ReactNode {
  const { t } = useTranslation('referral');
  const format = useFormat();
  const stats = useLive(statsQuery.useQuery(undefined, LIVE));
  const { current, totalPaid, isPaused } = account;
  return (
    <>
      <PageHeading title={t('dashboard.title')} description={t('dashboard.lead')} />
      {current && (
        <Card className={styles.figures}>
          <Stat label={t('dashboard.soFar')} value={format.money(current.total)} />
          <Stat label={t('dashboard.active')} value={format.number(current.activePlayers)} />
          <Stat label={t('month.qualified')} value={format.number(current.qualifiedPlayers)} />
          <Stat label={t('dashboard.paid')} value={format.money(totalPaid)} tone="positive" />
        </Card>
      )}
      <div className={styles.pair}>
        {current && (
          <Card title={monthName(current.month, format.locale)} description={t('dashboard.open')}>
            <Working month={current} />
          </Card>
        )}
        <FinalMonths account={account} />
        <Statements />
      </div>
      <Loaded query={stats} skeleton={<Skeleton height={340} />}>
        {(data) => (
          <>
            {data.referralCode && !isPaused && <ShareCard code={data.referralCode} />}
            <Results stats={data} />
          </>
        )}
      </Loaded>
      {current && (
        <>
          <h2 className={styles.heading}>{t('dashboard.terms')}</h2>
          <DealCards deal={current.deal} />
        </>
      )}
    </>
  );
}
