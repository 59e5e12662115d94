import { useErrorText } from '@pavilion/app-kit';
import { ErrorState, SkeletonRows } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export interface Loading {
  error?: unknown;
  refetch(): unknown;
}

/** What stands for a query that has no data yet. */
export function NotLoaded({ query }: { query: Loading }): ReactNode {
  const { t } = useTranslation('content');
  const errorText = useErrorText();
  if (!query.error) return <SkeletonRows label={t('threads.loading')} rows={4} />;
  return (
    <ErrorState
      title={t('threads.failed')}
      description={errorText(query.error)}
      retryLabel={t('threads.retry')}
      onRetry={() => void query.refetch()}
    />
  );
}
