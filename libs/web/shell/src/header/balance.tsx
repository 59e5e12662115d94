import { useFormat, useSite, useSpeaksOfExposure } from '@pavilion/app-kit';
import { selectExposure, selectWallet, useAppSelector } from '@pavilion/session';
import { Skeleton } from '@pavilion/ui-kit';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { matchPath, useLocation } from 'react-router-dom';
import { PLAYER_HOME } from '../routing/redirect';
import styles from './balance.module.css';

export function Balance(): ReactNode {
  const { t } = useTranslation('shell');
  const format = useFormat();
  const balance = useAppSelector(selectWallet)?.balance;
  const exposure = useAppSelector(selectExposure);
  const { pathname } = useLocation();
  const isAtSports = useSite().routes.some(
    ({ path, layout }) => layout === 'betting' && path !== PLAYER_HOME && matchPath(path, pathname),
  );
  const showsExposure = useSpeaksOfExposure() || isAtSports;
  return (
    <dl className={styles.wallet}>
      <div className={styles.balance}>
        <dt>{t('wallet.balance')}</dt>
        {/* The key replays the highlight at each change. */}
        <dd key={balance} data-testid="balance">
          {balance === undefined ? <Skeleton className={styles.waiting} /> : format.money(balance)}
        </dd>
      </div>
      {showsExposure && (
        <div className={clsx(styles.exposure, exposure > 0 && styles.atRisk)}>
          <dt data-short={t('wallet.exposureShort')}>
            <span>{t('wallet.exposure')}</span>
          </dt>
          <dd data-testid="exposure">{format.money(exposure)}</dd>
        </div>
      )}
    </dl>
  );
}
