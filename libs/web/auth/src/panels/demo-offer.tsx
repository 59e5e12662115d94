import { useFormat, useIsProviderMode } from '@pavilion/app-kit';
import { DEMO_BALANCE } from '@pavilion/contract/accounts';
import { CommitButton } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDemo } from '../flow/use-demo';
import styles from './panels.module.css';

export function DemoOffer(): ReactNode {
  const { t } = useTranslation('auth');
  const format = useFormat();
  const isProviderMode = useIsProviderMode();
  const demo = useDemo();
  if (!demo.isOffered) return null;
  return (
    <div className={styles.group}>
      <p className={styles.divider}>{t('demo.or')}</p>
      {/* It stands where the last panel's SUBMIT did. */}
      <CommitButton block size="lg" variant="secondary" busy={demo.isBusy} onClick={demo.start}>
        {t('demo.login')}
      </CommitButton>
      {!isProviderMode && (
        <p className={styles.note}>{t('demo.note', { amount: format.money(DEMO_BALANCE) })}</p>
      )}
    </div>
  );
}
