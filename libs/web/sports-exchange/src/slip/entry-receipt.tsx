import { useFormat, useOddsText } from '@pavilion/app-kit';
import { type ListedBet, type Placed, SlipReceipt, useStatusText } from '@pavilion/bet-slip';
import type { BetReceipt, BetStatus } from '@pavilion/contract/betting';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isResting, useRecentBets, useUnpushedInterval } from '../api/bets';
import { endingText, quoteText, shownStatus } from '../bets/bet-text';
import { CancelBet } from '../bets/cancel-bet';
import type { Selection } from '../prices/selection';

const TONES: Partial<Record<BetStatus, 'positive' | 'warning'>> = {
  matched: 'positive',
  partially_matched: 'positive',
  won: 'positive',
  lapsed: 'warning',
};

interface EntryReceiptProps {
  selection: Selection;
  placed: Placed<BetReceipt>;
  takesFocus: boolean;
  /** A fancy bet is struck on the line of that moment, which may be better than the one asked for. */
  onLine(line: number | undefined): void;
}

/** Follows one bet from its delay to its settlement. */
export function EntryReceipt({ selection, placed, takesFocus, onLine }: EntryReceiptProps): ReactNode {
  const { match, market } = selection;
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const oddsText = useOddsText();
  const statusText = useStatusText();
  const [bet, setBet] = useState<ListedBet>(placed.receipt);
  const pollingInterval = useUnpushedInterval(match.gameId, bet.status === 'pending');
  const latest = useRecentBets(market.marketId, pollingInterval)?.find(({ betId }) => betId === bet.betId);
  if (latest && latest !== bet) setBet(latest);

  const { status, matchedStake = 0, averageOdds = 0, unmatchedStake = 0, rate, line } = bet;
  const stake = format.money(matchedStake);
  const ending = endingText(t, bet);
  useEffect(() => onLine(line), [onLine, line]);
  return (
    <SlipReceipt
      tone={TONES[status] ?? 'info'}
      title={statusText(shownStatus(bet, market.kind))}
      delay={status === 'pending' ? placed : undefined}
      takesFocus={takesFocus}
      details={
        <>
          {matchedStake > 0 && (
            <p>
              {rate
                ? t('receipt.taken', { stake, quote: quoteText(t, format, { rate, line }) })
                : t('receipt.matched', { stake, odds: oddsText(averageOdds) })}
            </p>
          )}
          {isResting(bet) && <p>{t('receipt.waiting', { stake: format.money(unmatchedStake) })}</p>}
          {ending && <p>{ending}</p>}
        </>
      }
    >
      <CancelBet bet={bet} size="md" />
    </SlipReceipt>
  );
}
