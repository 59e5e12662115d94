import { signOut } from '@pavilion/api-client';
import { useBrand } from '@pavilion/app-kit';
import { openAuthModal, useAppDispatch } from '@pavilion/session';
import { Button, Card } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IdentityArt } from './identity-art';
import styles from './status.module.css';

export function DemoInvitation(): ReactNode {
  const { t } = useTranslation('kyc');
  const dispatch = useAppDispatch();
  const firstPanel = useBrand().registration.form === 'newer' ? 'register' : 'mobileNumber';
  const register = (): void => void dispatch(signOut()).then(() => dispatch(openAuthModal(firstPanel)));
  return (
    <Card className={clsx(styles.status, styles.none)}>
      <div className={styles.words}>
        <h2>{t('demo.title')}</h2>
        <p>{t('demo.text')}</p>
        <Button onClick={register}>{t('demo.register')}</Button>
      </div>
      <IdentityArt status="none" />
    </Card>
  );
}
