import { useFormat } from '@pavilion/app-kit';
import { selectExposure, selectWallet, useAppSelector } from '@pavilion/session';
import { Skeleton } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './balance.module.css';

export function Balance(): ReactNode {
  const { t } = useTranslation('shell');
  const format = useFormat();
  const balance = useAppSelector(selectWallet)?.balance;
  const exposure = useAppSelector(selectExposure);
  return (
    <dl className={styles.wallet}>
      <div className={styles.balance}>
        <dt>{t('wallet.balance')}</dt>
        {/* The key replays the highlight at each change. */}
        <dd key={balance} data-testid="balance">
          {balance === undefined ? <Skeleton className={styles.waiting} /> : format.money(balance)}
        </dd>
      </div>
      <div className={clsx(styles.exposure, exposure > 0 && styles.atRisk)}>
        <dt data-short={t('wallet.exposureShort')}>
          <span>{t('wallet.exposure')}</span>
        </dt>
        <dd data-testid="exposure">{format.money(exposure)}</dd>
      </div>
    </dl>
  );
}
