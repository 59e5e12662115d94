import type { SportsbookBet } from '@pavilion/contract/sportsbook';
import { Notice, Progress } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BetList } from '../bets/bet-list';
import { useBets } from '../bets/use-bets';
import styles from './slip.module.css';

const TICK_MS = 100;

/** Only the server ends the delay, so at zero it waits. */
function Countdown({ startedAt, delayMs }: { startedAt: number; delayMs: number }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const [elapsedMs, setElapsedMs] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setElapsedMs(Math.min(Date.now() - startedAt, delayMs)), TICK_MS);
    return () => clearInterval(timer);
  }, [startedAt, delayMs]);
  return (
    <Progress
      label={t('status.pending')}
      max={delayMs}
      value={elapsedMs}
      valueText={t('receipt.seconds', { seconds: Math.ceil((delayMs - elapsedMs) / 1000) })}
    />
  );
}

/** The bets just placed, followed through their delay and on to their result. */
export function Receipt({ placed, at }: { placed: SportsbookBet[]; at: number }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const ids = placed.map(({ id }) => id);
  const { page } = useBets({ cursor: Math.max(...ids) + 1, limit: ids.length });
  const bets = placed.map((bet) => page?.items.find(({ id }) => id === bet.id) ?? bet);
  const delayMs = Math.max(0, ...bets.map((bet) => (bet.status === 'pending' ? bet.delayMs : 0)));
  const hasLapsed = bets.some(({ status }) => status === 'lapsed');

  // The button that had the focus has gone.
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.focus({ preventScroll: true }), []);

  return (
    <div ref={box} tabIndex={-1} className={styles.receipt}>
      {delayMs > 0 && <Countdown startedAt={at} delayMs={delayMs} />}
      <div aria-live="polite">
        {delayMs === 0 && (
          <Notice tone={hasLapsed ? 'warning' : 'positive'}>
            {t(hasLapsed ? 'receipt.lapsed' : 'receipt.placed', { count: bets.length })}
          </Notice>
        )}
      </div>
      <BetList bets={bets} />
    </div>
  );
}
