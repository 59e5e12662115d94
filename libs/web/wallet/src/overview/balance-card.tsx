import { useFormat, useSpeaksOfExposure } from '@pavilion/app-kit';
import { selectExposure, selectWallet, useAppSelector } from '@pavilion/session';
import { Skeleton } from '@pavilion/ui-kit';
import { ArrowDownToLine, ArrowUpFromLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../frame/button-link';
import styles from './overview.module.css';

const RINGS = [40, 75, 110, 145, 180];

export function BalanceCard(): ReactNode {
  const { t } = useTranslation('wallet');
  const format = useFormat();
  const wallet = useAppSelector(selectWallet);
  const exposure = useAppSelector(selectExposure);
  const showsExposure = useSpeaksOfExposure();
  const free = Math.max(wallet?.balance ?? 0, 0);
  const freePercent = free > 0 ? (100 * free) / (free + exposure) : 0;

  return (
    <section className={styles.balance} aria-label={t('parts.balance')}>
      <svg className={styles.rings} viewBox="0 0 200 200" aria-hidden>
        {RINGS.map((radius) => (
          <circle key={radius} cx="190" cy="10" r={radius} />
        ))}
      </svg>
      <dl>
        <dt>{t('parts.balance')}</dt>
        <dd className={styles.figure}>
          {wallet ? format.money(wallet.balance) : <Skeleton width="6ch" height="1em" />}
        </dd>
        <dd>{t(wallet && wallet.balance < 0 ? 'parts.debtHint' : 'parts.balanceHint')}</dd>
      </dl>
      {showsExposure && (
        <div>
          <svg className={styles.split} aria-hidden>
            {exposure > 0 && <rect className={styles.held} width="100%" height="100%" />}
            <rect className={styles.free} width={`${freePercent}%`} height="100%" />
          </svg>
          <dl className={styles.legend}>
            <div>
              <dt>{t('parts.free')}</dt>
              <dd>{format.money(free)}</dd>
            </div>
            <div>
              <dt>{t('parts.exposure')}</dt>
              <dd>{format.money(exposure)}</dd>
            </div>
          </dl>
        </div>
      )}
      <div className={styles.buttons}>
        <ButtonLink to="/gatewaylist">
          <ArrowDownToLine aria-hidden />
          {t('sections.deposit')}
        </ButtonLink>
        <ButtonLink to="/withdraw" variant="secondary">
          <ArrowUpFromLine aria-hidden />
          {t('sections.withdrawal')}
        </ButtonLink>
      </div>
    </section>
  );
}
