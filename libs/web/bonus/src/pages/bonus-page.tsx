import { useIsProviderMode } from '@pavilion/app-kit';
import { PageHeading, Skeleton } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ClaimCard } from '../claims/claim-card';
import { ClaimHistory } from '../claims/claim-history';
import { claimsQuery, statsQuery, useLiveBonuses } from '../endpoints';
import { LoyaltyCard } from '../loyalty/loyalty-card';
import { CodeForm } from '../offers/code-form';
import { OfferList, OnBreak } from '../offers/offer-list';
import { useViewer } from '../use-viewer';
import { DemoInvitation } from './page-parts';
import styles from './pages.module.css';

function Offers(): ReactElement {
  const { t } = useTranslation('bonus');
  return (
    <section className={styles.section}>
      <h2>{t('offers.title')}</h2>
      <OfferList heading="h3" />
    </section>
  );
}

function MemberBonuses(): ReactElement {
  const { t } = useTranslation('bonus');
  const hasOffers = !useIsProviderMode();
  const stats = statsQuery.useQuery();
  const claims = claimsQuery.useQuery({ query: {} });
  const active = stats.data?.active ?? claims.data?.items.find(({ activated }) => activated);
  if (stats.isLoading) {
    return (
      <div role="status" aria-label={t('loading')}>
        <Skeleton height={640} />
      </div>
    );
  }
  return (
    <>
      <div className={styles.overview}>
        {active && <ClaimCard claim={active} place="list" />}
        <div className={styles.side}>
          <CodeForm />
          {hasOffers && <LoyaltyCard />}
        </div>
        {hasOffers && <Offers />}
      </div>
      <ClaimHistory />
    </>
  );
}

export function BonusPage(): ReactElement {
  const { t } = useTranslation('bonus');
  const { isDemo, isOnBreak } = useViewer();
  const hasOffers = !useIsProviderMode();
  useLiveBonuses();
  return (
    <div className={styles.stack}>
      <PageHeading title={t('title')} description={isOnBreak ? undefined : t('lead')} />
      {isDemo && (
        <>
          <DemoInvitation />
          {hasOffers && <Offers />}
        </>
      )}
      {!isDemo && isOnBreak && (
        <>
          <OnBreak />
          <ClaimHistory />
        </>
      )}
      {!isDemo && !isOnBreak && <MemberBonuses />}
    </div>
  );
}
