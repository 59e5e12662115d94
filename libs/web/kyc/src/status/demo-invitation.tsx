import { useRegister } from '@pavilion/api-client';
import { Button, Card } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IdentityArt } from './identity-art';
import styles from './status.module.css';

export function DemoInvitation(): ReactNode {
  const { t } = useTranslation('kyc');
  const register = useRegister();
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
