import { CashOutButton } from '@pavilion/bet-slip';
import type { Position } from '@pavilion/odds';
import { type MarketInMatch, useLiveMarkets, useWatchMatch } from '@pavilion/realtime';
import { type ReactNode, useState } from 'react';
import type { ListedBet } from '../api/bets';
import { matchQuery } from '../api/match';
import { hasMatched, useHolding } from '../api/position';
import { Signed } from '../match/runner-profit';
import styles from './cash-out.module.css';
import { HedgePanel } from './hedge-panel';
import { useCashOut } from './use-cash-out';
import { useCashOutQuote } from './use-cash-out-quote';

function QuotedCashOut({ match, market, position }: MarketInMatch & { position: Position }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const live = useLiveMarkets([{ match, market }])({ match, market });
  const cashing = useCashOut(match.gameId, market.marketId, () => setOpen(false));
  const quote = useCashOutQuote(live, position, 100);
  const { status, isStale } = live;
  if (status === 'closed' || (quote === 'level' && !cashing.isBusy)) return null;

  return (
    <>
      <CashOutButton
        className={styles.opener}
        figure={
          quote && typeof quote === 'object' && status === 'open' && !isStale ? (
            <Signed value={quote.profit} />
          ) : null
        }
        isDone={false}
        isOpen={isOpen}
        onToggle={() => setOpen(!isOpen)}
      />
      {(isOpen || cashing.isBusy) && <HedgePanel live={live} position={position} cashing={cashing} />}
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
