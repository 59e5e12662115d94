import { signOut } from '@pavilion/api-client';
import { useBrand } from '@pavilion/app-kit';
import { openAuthModal, selectIsSignedIn, useAppDispatch, useAppSelector } from '@pavilion/session';
import { Button } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

/** For a visitor, or a demo user, who is signed out first. */
export function RegisterButton(): ReactNode {
  const { t } = useTranslation('referral');
  const dispatch = useAppDispatch();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  const firstPanel = useBrand().registration.form === 'newer' ? 'register' : 'mobileNumber';
  async function register(): Promise<void> {
    if (isSignedIn) await dispatch(signOut());
    dispatch(openAuthModal(firstPanel));
  }
  return (
    <Button size="lg" onClick={() => void register()}>
      {t('register')}
    </Button>
  );
}
