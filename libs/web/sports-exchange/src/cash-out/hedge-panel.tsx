import { useFormat } from '@pavilion/app-kit';
import { CashOutPanel, useSeenQuote } from '@pavilion/bet-slip';
import { type Amount, amountToNumber, roundToCent, subtract } from '@pavilion/money';
import { flatPosition, type Position } from '@pavilion/odds';
import type { LiveMarket } from '@pavilion/realtime';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Outcomes } from '../match/outcomes';
import { pauseIn } from '../slip/blocked-reason';
import type { CashingOut } from './use-cash-out';
import { hasOrdersIn, type Quote, useCashOutQuote } from './use-cash-out-quote';

/** The floor that a player can choose lies this far under the quote, as a share of the hedges' stakes. */
const LEEWAY_PERCENT = 2n;

const floorOf = ({ profit, staked }: Quote): Amount =>
  subtract(profit, roundToCent(staked * LEEWAY_PERCENT, 100n));

interface HedgePanelProps {
  live: LiveMarket;
  position: Position;
  cashing: CashingOut;
}

/** Cashes out a position by opposite bets. */
export function HedgePanel({ live, position, cashing }: HedgePanelProps): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const format = useFormat();
  const [percent, setPercent] = useState(100);
  const pause = pauseIn(live);
  const answer = useCashOutQuote(live, position, percent);
  const quote = typeof answer === 'object' && !pause ? answer : null;
  const seenQuote = useSeenQuote(quote, percent, ({ profit }) => profit);

  function hindrance(): ReactNode {
    if (pause) return t('cashOut.paused');
    if (answer === 'no_offers') return t('cashOut.noOffers');
    return answer === 'level' ? t('cashOut.tooSmall') : null;
  }

  function confirm(acceptsLess: boolean): void {
    const seen = seenQuote();
    cashing.send(
      seen && {
        marketId: live.marketId,
        percent,
        profit: amountToNumber(seen.profit),
        ...(acceptsLess && { minProfit: amountToNumber(floorOf(seen)) }),
      },
    );
  }

  return (
    <CashOutPanel
      percent={percent}
      onPercentChange={setPercent}
      figure={quote && format.signedMoney(quote.profit)}
      floor={quote ? format.signedMoney(floorOf(quote)) : '–'}
      hindrance={hindrance()}
      note={`${t(live.kind === 'bookmaker' ? 'cashOut.houseNote' : 'cashOut.note')} ${hasOrdersIn(position) ? t('cashOut.cancels') : ''}`}
      progress={cashing}
      delayMs={live.betDelayMs}
      onConfirm={confirm}
    >
      <Outcomes
        market={live}
        holding={{ runners: quote?.position ?? flatPosition(live.runners.length), lines: [] }}
        isBlank={!quote}
      />
    </CashOutPanel>
  );
}
