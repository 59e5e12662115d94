import { signOut } from '@pavilion/api-client';
import { useBrand } from '@pavilion/app-kit';
import { openAuthModal, useAppDispatch } from '@pavilion/session';
import { Button, Card, EmptyState } from '@pavilion/ui-kit';
import { UserRoundPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function DemoInvitation(): ReactNode {
  const { t } = useTranslation('wallet');
  const dispatch = useAppDispatch();
  const { form } = useBrand().registration;

  async function leaveAndRegister(): Promise<void> {
    await dispatch(signOut());
    dispatch(openAuthModal(form === 'newer' ? 'register' : 'mobileNumber'));
  }

  return (
    <Card>
      <EmptyState
        icon={<UserRoundPlus />}
        title={t('demo.title')}
        description={t('demo.text')}
        action={<Button onClick={leaveAndRegister}>{t('demo.register')}</Button>}
      />
    </Card>
  );
}
