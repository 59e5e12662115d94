import { useIsDesktop } from '@pavilion/app-kit';
import { BetDock, InlineOpenBets } from '@pavilion/bet-slip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PRODUCT } from './choices';
import styles from './with-slip.module.css';

/** A page with the slip and the player's open bets beside it, or below it on a phone. */
export function WithSlip({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const isDesktop = useIsDesktop();
  return (
    <div className={styles.page}>
      <div className={styles.column}>{children}</div>
      <section className={isDesktop ? styles.dock : styles.column} aria-label={t('slip.region')}>
        <BetDock lead={PRODUCT} />
        <InlineOpenBets />
      </section>
    </div>
  );
}
