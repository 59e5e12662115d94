import { selectUser, useAppSelector } from '@pavilion/session';
import { Card, ErrorState, PageHeading, Skeleton } from '@pavilion/ui-kit';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useKyc } from './endpoints';
import { KycForm } from './form/kyc-form';
import styles from './kyc.module.css';
import { DemoInvitation } from './status/demo-invitation';
import { SentDocuments } from './status/sent-documents';
import { StatusCard } from './status/status-card';

function Verification(): ReactNode {
  const { t } = useTranslation('kyc');
  const { state, hasFailed, refresh } = useKyc();
  const statusCard = useRef<HTMLElement>(null);

  if (hasFailed) {
    return (
      <Card>
        <ErrorState title={t('failed')} retryLabel={t('retry')} onRetry={refresh} />
      </Card>
    );
  }
  if (!state) {
    return (
      <div className={styles.stack} role="status" aria-label={t('loading')}>
        <Skeleton height={212} />
        <Skeleton height={168} />
        <Skeleton height={300} />
      </div>
    );
  }

  // The form is about to go, and the focus would go with it.
  async function showStatus(): Promise<boolean> {
    if (!(await refresh())) return false;
    statusCard.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
    return true;
  }

  const { request } = state;
  return (
    <>
      <StatusCard ref={statusCard} state={state} />
      {request?.status === 'pending' || request?.status === 'approved' ? (
        <SentDocuments sections={state.sections} request={request} />
      ) : (
        <KycForm key={request?.id} state={state} onSent={showStatus} />
      )}
    </>
  );
}

export function KycPage(): ReactNode {
  const { t } = useTranslation('kyc');
  const isDemo = useAppSelector(selectUser)?.isDemo;
  return (
    <div className={styles.page}>
      <PageHeading title={t('title')} />
      {isDemo ? <DemoInvitation /> : <Verification />}
    </div>
  );
}
