import type { Position } from '@pavilion/odds';
import { type MarketInMatch, useLiveMarkets, useWatchMatch } from '@pavilion/realtime';
import { Button } from '@pavilion/ui-kit';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListedBet } from '../api/bets';
import { matchQuery } from '../api/match';
import { hasMatched, useHolding } from '../api/position';
import { Signed } from '../match/runner-profit';
import styles from './cash-out.module.css';
import { CashOutPanel } from './cash-out-panel';
import { useCashOut } from './use-cash-out';
import { useCashOutQuote } from './use-cash-out-quote';

function QuotedCashOut({ match, market, position }: MarketInMatch & { position: Position }): ReactNode {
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
export function CashOut(props: MarketInMatch): ReactNode {
  const position = useHolding(props.market)?.runners;
  return position && hasMatched(position) && <QuotedCashOut {...props} position={position} />;
}

function CashOutOfMarket({ gameId, marketId }: { gameId: number; marketId: number }): ReactNode {
  const { currentData: match } = matchQuery.useQuery(
    { params: { gameId: String(gameId) } },
    { refetchOnMountOrArgChange: true },
  );
  useWatchMatch(gameId);
  const market = match?.markets.find((each) => each.marketId === marketId);
  return match && market && <CashOut match={match} market={market} />;
}

/** Cash out for the market of a listed bet, away from its match's page. */
export function CashOutOfBet({ bet: { kind, gameId, marketId } }: { bet: ListedBet }): ReactNode {
  return kind === 'match_odds' && gameId && marketId ? (
    <CashOutOfMarket gameId={gameId} marketId={marketId} />
  ) : null;
}
