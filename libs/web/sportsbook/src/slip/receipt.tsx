import { SlipReceipt, useStatusText } from '@pavilion/bet-slip';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { betsQuery, useFollowBets } from '../api';
import { BookBets } from '../bets/book-bets';
import type { Placed } from './slip-state';
import styles from './slip.module.css';

/** The bets just placed, followed through their delay and on to their result. */
export function Receipt({ placed }: { placed: Placed }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const statusText = useStatusText();
  const ids = placed.bets.map(({ id }) => id);
  const { data } = betsQuery.useQuery({ query: { cursor: Math.max(...ids) + 1, limit: ids.length } });
  useFollowBets();
  const bets = placed.bets.map((bet) => data?.items.find(({ id }) => id === bet.id) ?? bet);
  const delayMs = Math.max(0, ...bets.map((bet) => (bet.status === 'pending' ? bet.delayMs : 0)));
  const hasLapsed = bets.some(({ status }) => status === 'lapsed');
  const result = t(hasLapsed ? 'receipt.lapsed' : 'receipt.placed', { count: bets.length });

  return (
    <SlipReceipt
      {...(delayMs > 0
        ? { tone: 'info', title: statusText('pending'), delay: { startedAt: placed.at, delayMs } }
        : { tone: hasLapsed ? 'warning' : 'positive', title: result })}
    >
      <div className={styles.placed}>
        <BookBets bets={bets} />
      </div>
    </SlipReceipt>
  );
}
