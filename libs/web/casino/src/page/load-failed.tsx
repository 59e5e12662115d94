import { ErrorState } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function LoadFailed({ onRetry }: { onRetry: () => unknown }): ReactElement {
  const { t } = useTranslation('casino-light');
  return (
    <ErrorState title={t('tiles.loadFailed')} retryLabel={t('tiles.retry')} onRetry={() => void onRetry()} />
  );
}
