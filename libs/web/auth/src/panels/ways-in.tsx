import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PanelLink } from './panel-link';
import styles from './panels.module.css';

/** For a number that has an account already. */
export function WaysIn(): ReactNode {
  const { t } = useTranslation('auth');
  return (
    <div className={styles.ways}>
      <PanelLink to="login">{t('login.submit')}</PanelLink>
      <PanelLink to="forgotpassword">{t('login.forgot')}</PanelLink>
    </div>
  );
}
