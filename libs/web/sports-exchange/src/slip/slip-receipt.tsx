import { useFormat, useOddsText } from '@pavilion/app-kit';
import type { BetStatus } from '@pavilion/contract/betting';
import type { Market } from '@pavilion/contract/matches';
import { Notice } from '@pavilion/ui-kit';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isResting, type ListedBet, useBets } from '../api/bets';
import { lapseText, quoteText, statusText } from '../bets/bet-text';
import { CancelBet } from '../bets/cancel-bet';
import { DelayCountdown } from './delay-countdown';
import styles from './entry.module.css';
import type { Placing } from './slip-state';

const RECENT_BETS = 20;
/** In case the push that ends the delay never comes, as with another provider. */
const PENDING_POLL_MS = 2000;

const TONES: Partial<Record<BetStatus, 'positive' | 'warning'>> = {
  matched: 'positive',
  partially_matched: 'positive',
  won: 'positive',
  lapsed: 'warning',
};

export interface SlipReceiptProps {
  market: Market;
  placing: Extract<Placing, { step: 'placed' }>;
  /** False for a one-click bet, whose player is still among the prices. */
  takesFocus: boolean;
}

/** What became of the bet, followed from the delay to its settlement. */
export function SlipReceipt({
  market,
  placing: { receipt, at, delayMs },
  takesFocus,
}: SlipReceiptProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const oddsText = useOddsText();
  const [bet, setBet] = useState<ListedBet>(receipt);
  const pollingInterval = bet.status === 'pending' ? PENDING_POLL_MS : 0;
  const { data } = useBets({ marketId: market.marketId, limit: RECENT_BETS }, { pollingInterval });
  const latest = data?.items.find(({ betId }) => betId === receipt.betId);
  if (latest && latest !== bet) setBet(latest);

  // Moving the focus here has the result read out. The cancel button, too, takes the focus with it when it goes.
  const result = useRef<HTMLDivElement>(null);
  const [isFirstToFocus] = useState(takesFocus);
  useEffect(() => {
    if (isFirstToFocus) result.current?.focus({ preventScroll: true });
  }, [isFirstToFocus]);
  useEffect(() => {
    if (document.activeElement === document.body) result.current?.focus({ preventScroll: true });
  }, [bet.status]);

  const { status, matchedStake = 0, averageOdds = 0, unmatchedStake = 0, rate, line } = bet;
  const stake = format.money(matchedStake);
  return (
    <div className={styles.receipt}>
      <div ref={result} tabIndex={-1}>
        <Notice tone={TONES[status] ?? 'info'} title={statusText(t, status, market.kind)}>
          {status === 'pending' && <p>{t('receipt.pending')}</p>}
          {status === 'lapsed' && <p>{lapseText(t, bet)}</p>}
          {matchedStake > 0 && (
            <p>
              {rate
                ? t('receipt.taken', { stake, quote: quoteText(t, format, { rate, line }) })
                : t('receipt.matched', { stake, odds: oddsText(averageOdds) })}
            </p>
          )}
          {isResting(bet) && <p>{t('receipt.waiting', { stake: format.money(unmatchedStake) })}</p>}
        </Notice>
      </div>
      {status === 'pending' && delayMs > 0 && <DelayCountdown startedAt={at} delayMs={delayMs} />}
      <CancelBet bet={bet} size="md" />
    </div>
  );
}
