import { Slot, useSite } from '@pavilion/app-kit';
import { selectUser, useAppSelector } from '@pavilion/session';
import { Skeleton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './home-page.module.css';

export function HomePage(): ReactNode {
  const { t } = useTranslation('shell');
  const user = useAppSelector(selectUser);
  const { focus } = useSite().layout;
  const name = user?.isDemo ? '' : user?.name || user?.username;
  return (
    <div className={styles.home} data-focus={focus}>
      <h1>{name ? t('home.welcomeBack', { name }) : t('home.welcome')}</h1>
      <Slot name="home" fallback={<Skeleton className={styles.section} />} />
    </div>
  );
}
