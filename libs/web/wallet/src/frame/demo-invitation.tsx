import { useRegister } from '@pavilion/api-client';
import { Button, Card, EmptyState } from '@pavilion/ui-kit';
import { UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function DemoInvitation(): ReactNode {
  const { t } = useTranslation('wallet');
  const register = useRegister();

  return (
    <Card>
      <EmptyState
        icon={<UserRoundPlus />}
        title={t('demo.title')}
        description={t('demo.text')}
        action={<Button onClick={register}>{t('demo.register')}</Button>}
      />
    </Card>
  );
}
