import { useRegister } from '@pavilion/api-client';
import { Button } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** For a visitor, or a demo user, who is signed out first. */
export function RegisterButton(): ReactNode {
  const { t } = useTranslation('referral');
  const register = useRegister();
  return (
    <Button size="lg" onClick={register}>
      {t('register')}
    </Button>
  );
}
