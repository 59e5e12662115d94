import type { Market } from '@pavilion/contract/matches';
import type { Position } from '@pavilion/odds';
import { type ListedMatch, useLiveMarkets } from '@pavilion/realtime';
import { Button } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { hasMatched, useHolding } from '../api/position';
import { Signed } from '../match/runner-profit';
import styles from './cash-out.module.css';
import { CashOutPanel } from './cash-out-panel';
import { useCashOut } from './use-cash-out';
import { useCashOutQuote } from './use-cash-out-quote';

interface CashOutProps {
  match: ListedMatch;
  market: Market;
}

function QuotedCashOut({ match, market, position }: CashOutProps & { position: Position }): ReactNode {
  const { t } = useTranslation('sports-exchange');
  const [isOpen, setOpen] = useState(false);
  const live = useLiveMarkets([{ match, market }])({ match, market });
  const cashing = useCashOut(match.gameId, market.marketId, () => setOpen(false));
  const quote = useCashOutQuote(live, position, 100);
  const { status, isStale } = live;
  if (status === 'closed' || (quote === 'level' && !cashing.isBusy)) return null;

  return (
    <>
      <Button
        className={styles.opener}
        variant="secondary"
        size="sm"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {t('cashOut.title')}{' '}
        {quote && typeof quote === 'object' && status === 'open' && !isStale ? (
          <Signed value={quote.profit} />
        ) : (
          <span aria-hidden>–</span>
        )}
      </Button>
      {(isOpen || cashing.isBusy) && <CashOutPanel live={live} position={position} cashing={cashing} />}
    </>
  );
}

/** A live quote for closing the player's matched bets, which opens a panel beneath it. Its parent must be a flex row that wraps. */
export function CashOut(props: CashOutProps): ReactNode {
  const position = useHolding(props.market)?.runners;
  return position && hasMatched(position) && <QuotedCashOut {...props} position={position} />;
}
