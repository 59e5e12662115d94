import { useIsDesktop } from '@pavilion/app-kit';
import { BetList } from '@pavilion/bet-slip';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { Card } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { useBets } from '../api/bets';
import styles from './bets.module.css';
import { BetsByMarket } from './bets-by-market';
import { CancelAll } from './cancel-bet';

const BETS_SHOWN = 30;

/** The player's newest open bets. */
export function OpenBets(): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const { data, error, retry } = useBets({ state: 'open', limit: BETS_SHOWN });
  if (!useAppSelector(selectIsSignedIn)) return null;
  return (
    <Card
      flush
      className={styles.open}
      aria-label={t('bets.open')}
      title={t('bets.open')}
      action={
        <div className={styles.actions}>
          <CancelAll />
          <Link className={styles.more} to="/mybets">
            {t('bets.all')}
          </Link>
        </div>
      }
    >
      <BetList
        bets={data?.items}
        error={error}
        onRetry={retry}
        empty={<p className={styles.note}>{t('bets.noneOpen')}</p>}
      >
        {(bets) => <BetsByMarket bets={bets} />}
      </BetList>
      {data?.nextCursor && <p className={styles.note}>{t('bets.newestOnly')}</p>}
    </Card>
  );
}

/** For the home page, where the dock does not already show them. */
export const InlineOpenBets = (): ReactNode => !useIsDesktop() && <OpenBets />;
