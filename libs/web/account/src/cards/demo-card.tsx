import { signOut } from '@pavilion/api-client';
import { useBrand } from '@pavilion/app-kit';
import { openAuthModal, useAppDispatch } from '@pavilion/session';
import { Button, Card } from '@pavilion/ui-kit';
import { UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function DemoCard(): ReactNode {
  const { t } = useTranslation('account');
  const dispatch = useAppDispatch();
  const { form } = useBrand().registration;

  async function leaveAndRegister(): Promise<void> {
    await dispatch(signOut());
    dispatch(openAuthModal(form === 'newer' ? 'register' : 'mobileNumber'));
  }

  return (
    <Card icon={<UserRoundPlus />} title={t('demo.title')} description={t('demo.text')}>
      <Button onClick={leaveAndRegister}>{t('demo.register')}</Button>
    </Card>
  );
}
