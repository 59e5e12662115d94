import { useErrorText } from '@pavilion/app-kit';
import { ErrorState } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function LoadError({ query }: { query: { error?: unknown; refetch(): unknown } }): ReactNode {
  const { t } = useTranslation('wallet');
  const errorText = useErrorText();
  return (
    <ErrorState
      title={t('loadFailed')}
      description={errorText(query.error)}
      retryLabel={t('retry')}
      onRetry={() => void query.refetch()}
    />
  );
}
