import { type Placed, SlipReceipt, useStatusText } from '@pavilion/bet-slip';
import { MAX_SLIP_BETS, type SportsbookBet } from '@pavilion/contract/sportsbook';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { betsQuery } from '../api';
import { BookBets } from '../bets/book-bets';
import type { BookEntry } from './choices';
import styles from './slip.module.css';

interface PlacedBetsProps {
  placed: readonly Placed<{ bets: SportsbookBet[] }>[];
  takesFocus: boolean;
}

function PlacedBets({ placed, takesFocus }: PlacedBetsProps): ReactNode {
  const { t } = useTranslation('sportsbook');
  const statusText = useStatusText();
  const answered = placed.flatMap(({ receipt }) => receipt.bets).sort((a, b) => a.id - b.id);
  const cursor = Math.max(...answered.map(({ id }) => id)) + 1;
  const { data } = betsQuery.useQuery({ query: { cursor, limit: MAX_SLIP_BETS } });
  const bets = answered.map((bet) => data?.items.find(({ id }) => id === bet.id) ?? bet);
  const delayMs = Math.max(0, ...bets.map((bet) => (bet.status === 'pending' ? bet.delayMs : 0)));
  const startedAt = Math.max(...placed.map((each) => each.startedAt));
  const hasLapsed = bets.some(({ status }) => status === 'lapsed');
  const result = t(hasLapsed ? 'receipt.lapsed' : 'receipt.placed', { count: bets.length });

  return (
    <SlipReceipt
      takesFocus={takesFocus}
      {...(delayMs > 0
        ? { tone: 'info', title: statusText('pending'), delay: { startedAt, delayMs } }
        : { tone: hasLapsed ? 'warning' : 'positive', title: result })}
    >
      <div className={styles.placed}>
        <BookBets bets={bets} isReceipt />
      </div>
    </SlipReceipt>
  );
}

/** The bets just placed, followed through their delay and on to their result. */
export function Receipt({
  entries,
  takesFocus,
}: {
  entries: readonly BookEntry[];
  takesFocus: boolean;
}): ReactNode {
  const placed = entries.flatMap(({ placing }) => placing.data ?? []);
  return placed.length > 0 && <PlacedBets placed={placed} takesFocus={takesFocus} />;
}
