import { useFormat } from '@pavilion/app-kit';
import { CashOutButton, CashOutPanel, Figures, useSeenQuote } from '@pavilion/bet-slip';
import type { SportsbookBet } from '@pavilion/contract/sportsbook';
import {
  type Amount,
  amount,
  amountFromWire,
  amountToNumber,
  CENT,
  floorToCent,
  maxAmount,
  subtract,
} from '@pavilion/money';
import { betCost, betReturn, type CashOutPart, cashOutPart, fixedOddsFrom } from '@pavilion/odds';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './cash-out.module.css';
import { type BookCashOut as CashingOut, useBookCashOut } from './use-book-cash-out';

/** In play, the player may choose to accept this much of the figure. */
const FLOOR_PERCENT = 95n;

const floorOf = (part: CashOutPart): Amount =>
  maxAmount(CENT, floorToCent(amount((part.amount * FLOOR_PERCENT) / 100n)));

function Panel({ bet, cashing }: { bet: SportsbookBet; cashing: CashingOut }): ReactNode {
  const { t } = useTranslation('sportsbook');
  const format = useFormat();
  const [percent, setPercent] = useState(100);
  const { quote } = cashing;
  const whole =
    typeof quote?.amount === 'number'
      ? { amount: amountFromWire(quote.amount), unitStake: amountFromWire(quote.unitStake) }
      : null;
  const part = whole && cashOutPart(whole, percent);
  const seenPart = useSeenQuote(part, percent, (each) => each.amount);
  const left = whole && part && subtract(whole.unitStake, part.unitStake);
  const priced = { ...bet, legs: bet.legs.map((leg) => ({ ...leg, odds: fixedOddsFrom(leg.odds) })) };
  const shown = (value: Amount | null | undefined): string =>
    typeof value === 'bigint' ? format.money(value) : '–';

  return (
    <CashOutPanel
      percent={percent}
      onPercentChange={setPercent}
      figure={part && format.money(part.amount)}
      floor={bet.status === 'open' && quote?.delayMs ? shown(part && floorOf(part)) : undefined}
      hindrance={!part && (whole ? t('errors.CASH_OUT_TOO_SMALL') : t('cashOut.paused'))}
      note={t('cashOut.note')}
      progress={cashing}
      delayMs={cashing.delayMs}
      onConfirm={(acceptsLess) => {
        const seen = seenPart();
        const least = seen && (acceptsLess && quote?.delayMs ? floorOf(seen) : seen.amount);
        cashing.send(least === null ? null : { betId: bet.id, percent, amount: amountToNumber(least) });
      }}
    >
      <Figures
        figures={[
          { label: t('cashOut.youGet'), value: shown(part?.amount) },
          { label: t('cashOut.stakeLeft'), value: shown(left === null ? null : betCost(left, priced)) },
          { label: t('cashOut.mayReturn'), value: shown(left === null ? null : betReturn(left, priced)) },
        ]}
      />
    </CashOutPanel>
  );
}

function QuotedCashOut({ bet }: { bet: SportsbookBet }): ReactNode {
  const format = useFormat();
  const cashing = useBookCashOut(bet);
  const { quote, paid, isBusy } = cashing;
  // It is open until the next payment, which closes it.
  const [openedAfter, setOpenedAfter] = useState<number | null>(null);
  const lastPaid = paid?.cashOutId ?? 0;
  const isOpen = isBusy || (openedAfter !== null && lastPaid <= openedAfter);
  return (
    <div className={styles.cashOut}>
      <CashOutButton
        figure={quote?.amount ? <span>{format.money(quote.amount)}</span> : null}
        isDone={false}
        isOpen={isOpen}
        onToggle={() => setOpenedAfter(isOpen ? null : lastPaid)}
      />
      {isOpen && <Panel bet={bet} cashing={cashing} />}
    </div>
  );
}

/** A live quote for an open bet, which opens a panel beneath it. After a full cash out it says so. */
export function BookCashOut({ bet }: { bet: SportsbookBet }): ReactNode {
  const format = useFormat();
  if (bet.status === 'open') return <QuotedCashOut bet={bet} />;
  if (bet.status !== 'cashed_out') return null;
  return (
    <div className={styles.cashOut}>
      <CashOutButton
        isDone
        figure={<span>{format.money(bet.returns)}</span>}
        isOpen={false}
        onToggle={() => undefined}
      />
    </div>
  );
}
