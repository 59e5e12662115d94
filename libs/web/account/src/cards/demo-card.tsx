import { useRegister } from '@pavilion/api-client';
import { Button, Card } from '@pavilion/ui-kit';
import { UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function DemoCard(): ReactNode {
  const { t } = useTranslation('account');
  const register = useRegister();

  return (
    <Card icon={<UserRoundPlus />} title={t('demo.title')} description={t('demo.text')}>
      <Button onClick={register}>{t('demo.register')}</Button>
    </Card>
  );
}
