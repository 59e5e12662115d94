import { Button, Card, ErrorState } from '@pavilion/ui-kit';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useViewer } from '../use-viewer';

export function LoadFailure({
  onRetry,
  description,
}: {
  onRetry: () => unknown;
  description?: string;
}): ReactElement {
  const { t } = useTranslation('bonus');
  return (
    <Card>
      <ErrorState
        title={t('failed')}
        description={description}
        retryLabel={t('retry')}
        onRetry={() => void onRetry()}
      />
    </Card>
  );
}

export function DemoInvitation(): ReactElement {
  const { t } = useTranslation('bonus');
  const { register } = useViewer();
  return (
    <Card
      title={t('demo.title')}
      description={t('demo.text')}
      action={<Button onClick={register}>{t('demo.register')}</Button>}
    />
  );
}
