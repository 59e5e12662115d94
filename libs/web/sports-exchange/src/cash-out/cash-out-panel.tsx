import { useFormat } from '@pavilion/app-kit';
import { DelayCountdown, RefusalText } from '@pavilion/bet-slip';
import { type Amount, amountToNumber, roundToCent, subtract } from '@pavilion/money';
import { flatPosition, type Position } from '@pavilion/odds';
import type { LiveMarket } from '@pavilion/realtime';
import { Checkbox, CommitButton } from '@pavilion/ui-kit';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Outcomes } from '../match/outcomes';
import { pauseIn } from '../slip/blocked-reason';
import styles from './cash-out.module.css';
import type { CashingOut } from './use-cash-out';
import { hasOrdersIn, type Quote, useCashOutQuote } from './use-cash-out-quote';
import { useSeenQuote } from './use-seen-quote';

const STEP_PERCENT = 5;

/** The floor that a player can choose lies this far under the quote, as a share of the hedges' stakes. */
const LEEWAY_PERCENT = 2n;

const floorOf = ({ profit, staked }: Quote): Amount =>
  subtract(profit, roundToCent(staked * LEEWAY_PERCENT, 100n));

interface CashOutPanelProps {
  live: LiveMarket;
  position: Position;
  cashing: CashingOut;
}

export function CashOutPanel({ live, position, cashing }: CashOutPanelProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const id = useId();
  const [percent, setPercent] = useState(100);
  const [acceptsLess, setAcceptsLess] = useState(false);
  const { isBusy, isUnknown, waitingSince, refusal } = cashing;
  const pause = pauseIn(live);
  const answer = useCashOutQuote(live, position, percent);
  const quote = typeof answer === 'object' && !pause ? answer : null;
  const seenQuote = useSeenQuote(quote, percent);
  const share = t('cashOut.percent', { percent });

  function message(): ReactNode {
    if (isUnknown) return t('cashOut.unconfirmed');
    if (isBusy) return null;
    if (refusal) return <RefusalText refusal={refusal} />;
    if (pause) return t('cashOut.paused');
    if (answer === 'no_offers') return t('cashOut.noOffers');
    return answer === 'level' ? t('cashOut.tooSmall') : null;
  }

  function label(): string {
    if (isUnknown) return t('retry');
    if (percent < 100 || !quote) return t('cashOut.part', { share });
    return t('cashOut.whole', { profit: format.signedMoney(quote.profit) });
  }

  return (
    <form
      className={styles.panel}
      aria-label={t('cashOut.title')}
      onSubmit={(event) => {
        event.preventDefault();
        if (isBusy) return;
        const seen = seenQuote();
        cashing.send(
          seen && {
            marketId: live.marketId,
            percent,
            profit: amountToNumber(seen.profit),
            ...(acceptsLess && { minProfit: amountToNumber(floorOf(seen)) }),
          },
        );
      }}
    >
      <div className={styles.share}>
        <label htmlFor={id}>{t('cashOut.share')}</label>
        <b aria-hidden>{share}</b>
        <input
          id={id}
          type="range"
          min={STEP_PERCENT}
          max={100}
          step={STEP_PERCENT}
          value={percent}
          aria-valuetext={share}
          disabled={isBusy || isUnknown}
          onChange={(event) => setPercent(Number(event.target.value))}
        />
      </div>
      <Outcomes
        market={live}
        holding={{ runners: quote?.position ?? flatPosition(live.runners.length), lines: [] }}
        isBlank={!quote}
      />
      <Checkbox
        className={styles.floor}
        label={t('cashOut.floor', { profit: quote ? format.signedMoney(floorOf(quote)) : '–' })}
        checked={acceptsLess}
        disabled={isBusy || isUnknown}
        onChange={(event) => setAcceptsLess(event.target.checked)}
      />
      <div className={styles.message}>
        <p id={`${id}-message`} role="status">
          {message()}
        </p>
        {waitingSince !== null && live.betDelayMs > 0 ? (
          <DelayCountdown startedAt={waitingSince} delayMs={live.betDelayMs} />
        ) : (
          <small>
            {t('cashOut.note')} {hasOrdersIn(position) && t('cashOut.cancels')}
          </small>
        )}
      </div>
      <CommitButton
        meaning={`${isUnknown} ${quote === null}`}
        type="submit"
        className={styles.confirm}
        size="lg"
        busy={isBusy}
        {...(!quote && !isUnknown && { 'aria-disabled': true, 'aria-describedby': `${id}-message` })}
      >
        {label()}
      </CommitButton>
    </form>
  );
}
