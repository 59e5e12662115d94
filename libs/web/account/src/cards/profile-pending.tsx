import { refreshProfile } from '@pavilion/api-client';
import { useAppDispatch } from '@pavilion/session';
import { Card, ErrorState, SkeletonRows } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';

/** Stands in until the profile arrives. If it is still here when the call has ended, the call failed. */
export function ProfilePending(): ReactNode {
  const { t } = useTranslation('account');
  const dispatch = useAppDispatch();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!hasFailed) void dispatch(refreshProfile()).then(() => setFailed(true));
  }, [dispatch, hasFailed]);

  return (
    <Card>
      {hasFailed ? (
        <ErrorState title={t('failed')} retryLabel={t('retry')} onRetry={() => setFailed(false)} />
      ) : (
        <SkeletonRows rows={6} label={t('loading')} />
      )}
    </Card>
  );
}
