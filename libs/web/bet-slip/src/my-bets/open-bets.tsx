import { useIsDesktop } from '@pavilion/app-kit';
import { selectIsSignedIn, useAppSelector } from '@pavilion/session';
import { Card } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { BetList } from '../bets/bet-list';
import { useTexts } from '../use-texts';
import { useBetPage } from './api';
import { BetGroups, BetsActions } from './bet-groups';
import styles from './my-bets.module.css';
import { useWithCashedOut } from './use-with-cashed-out';

const BETS_SHOWN = 30;

/** The player's newest open bets, of every product. */
export function OpenBets(): ReactNode {
  const t = useTexts();
  const isDesktop = useIsDesktop();
  const { page, error, retry } = useBetPage({ state: 'open', limit: BETS_SHOWN });
  const bets = useWithCashedOut(page?.items);
  if (!useAppSelector(selectIsSignedIn)) return null;
  return (
    <Card
      flush
      className={styles.open}
      aria-label={t('bets.open')}
      title={t('bets.open')}
      action={
        <div className={styles.actions}>
          <BetsActions />
          <Link className={styles.more} to="/mybets">
            {t('bets.all')}
          </Link>
        </div>
      }
    >
      <BetList
        bets={bets}
        error={error}
        onRetry={retry}
        empty={<p className={styles.note}>{t('bets.none.open')}</p>}
      >
        {(items) => <BetGroups items={items} place={isDesktop ? 'dock' : 'page'} />}
      </BetList>
      {page?.nextCursor && <p className={styles.note}>{t('bets.newestOnly')}</p>}
    </Card>
  );
}

/** For a page whose dock does not already show them. */
export const InlineOpenBets = (): ReactNode => !useIsDesktop() && <OpenBets />;
