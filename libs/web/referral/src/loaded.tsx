import { ErrorState } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './referral.module.css';
import type { Query } from './use-live';

interface LoadedProps<Data> {
  query: Query<Data>;
  skeleton: ReactNode;
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ query, skeleton, children }: LoadedProps<Data>): ReactNode {
  const { t } = useTranslation('referral');
  if (query.data !== undefined) return children(query.data);
  if (query.isError && !query.isFetching)
    return <ErrorState title={t('failed')} retryLabel={t('retry')} onRetry={() => void query.refetch()} />;
  return (
    <div className={styles.stack} role="status" aria-label={t('loading')}>
      {skeleton}
    </div>
  );
}
