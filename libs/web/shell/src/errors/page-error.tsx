import { ErrorState } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function PageError(): ReactNode {
  const { t } = useTranslation('shell');
  return (
    <>
      <h1 className="visually-hidden">{t('error.heading')}</h1>
      <ErrorState
        title={t('error.title')}
        description={t('error.text')}
        retryLabel={t('error.reload')}
        onRetry={() => location.reload()}
      />
    </>
  );
}
