import { useIsDesktop } from '@pavilion/app-kit';
import { Slip } from '@pavilion/bet-slip';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { BetsCard } from '../bets/bets-card';
import { PRODUCT } from './choices';
import styles from './with-slip.module.css';

/** A page with the slip and the player's bets beside it, or below it on a phone. */
export function WithSlip({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const isDesktop = useIsDesktop();
  const isSignedIn = useAppSelector(selectIsSignedIn);
  return (
    <div className={styles.page}>
      <div className={styles.column}>{children}</div>
      <section className={isDesktop ? styles.dock : styles.column} aria-label={t('slip.region')}>
        <Suspense>
          <Slip lead={PRODUCT} />
        </Suspense>
        {isSignedIn && <BetsCard />}
      </section>
    </div>
  );
}
