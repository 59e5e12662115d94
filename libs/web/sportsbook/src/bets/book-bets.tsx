import { useFormat, useOddsText } from '@pavilion/app-kit';
import { BetRow, BetRows } from '@pavilion/bet-slip';
import type { SportsbookBet } from '@pavilion/contract/sportsbook';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BookCashOut } from '../cash-out/book-cash-out';
import styles from './bets.module.css';
import { Leg } from './leg';

function kindOf(t: TFunction, { system, lines, legs }: SportsbookBet): string {
  if (system) return t('bet.system', { name: t(`system.${system}`), lines });
  if (legs.length > 3) return t('bet.accumulator', { legs: legs.length });
  if (legs.length > 1) return t(`slip.fold.${legs.length}`);
  return t(legs[0]?.parts ? 'market.builder' : 'bet.single');
}

function BookBet({ bet, isReceipt }: { bet: SportsbookBet; isReceipt?: boolean }): ReactNode {
  const { status, system, lapseReason, legs, stake, odds, returns, cashedOut, placedAt, settledAt } = bet;
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const oddsText = useOddsText();
  const isPartCashed = cashedOut !== null && status !== 'cashed_out';
  const figures = [
    !system && legs.length > 1 && odds > 1 && { label: t('bet.odds'), value: oddsText(odds) },
    { label: t('slip.stake'), value: format.money(stake) },
    {
      label: t(settledAt ? 'bet.returned' : 'bet.toReturn'),
      value: format.money(returns),
      isGain: Boolean(settledAt) && returns > stake,
    },
  ];
  // A system or a dead heat can bring back less than it cost, which is no win.
  const isShort = status === 'won' && returns <= stake;
  return (
    <BetRow
      name={kindOf(t, bet)}
      note={format.dateTime(placedAt)}
      about={{ kind: 'sportsbook_bet', id: bet.id }}
      status={isShort ? 'returned' : status}
      statusText={isShort ? t('bet.returned') : status === 'cashed_out' ? t('bet.settled') : undefined}
      legs={
        <ul className={styles.legs}>
          {legs.map((leg) => (
            <Leg key={leg.marketKey} leg={leg} />
          ))}
        </ul>
      }
      {...(lapseReason ? { lapse: t(`lapse.${lapseReason}`) } : { figures })}
    >
      {isPartCashed && <p className={styles.cashed}>{t('bet.partCashed', cashedOut)}</p>}
      {!isReceipt && <BookCashOut bet={bet} />}
    </BetRow>
  );
}

/** A receipt has no cash out, whose form would stand inside the slip's. */
export function BookBets({
  bets,
  isReceipt,
}: {
  bets: readonly SportsbookBet[];
  isReceipt?: boolean;
}): ReactNode {
  return (
    <BetRows>
      {bets.map((bet) => (
        <BookBet key={bet.id} bet={bet} isReceipt={isReceipt} />
      ))}
    </BetRows>
  );
}
