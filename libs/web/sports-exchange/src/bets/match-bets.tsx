import { useIsDesktop } from '@pavilion/app-kit';
import { MAX_PAGE_SIZE } from '@pavilion/contract';
import { Card } from '@pavilion/ui-kit';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isOpenBet, useBets } from '../api/bets';
import styles from './bets.module.css';
import { BetsByMarket } from './bets-by-market';
import { CancelAll } from './cancel-bet';

/** The player's bets on one match, under its markets. The open ones are left to the dock where there is one. */
export function MatchBets({ gameId }: { gameId: number }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const isDesktop = useIsDesktop();
  const { data } = useBets({ gameId, limit: MAX_PAGE_SIZE });
  const bets = data?.items.filter((bet) => (isOpenBet(bet) ? !isDesktop : bet.settlement));
  if (!bets?.length) return null;
  return (
    <Card
      flush
      aria-label={t('bets.onMatch')}
      title={t('bets.onMatch')}
      action={!isDesktop && <CancelAll gameId={gameId} />}
    >
      <BetsByMarket bets={bets} isOneMatch />
      {data?.nextCursor && <p className={styles.note}>{t('bets.newestOnly')}</p>}
    </Card>
  );
}
