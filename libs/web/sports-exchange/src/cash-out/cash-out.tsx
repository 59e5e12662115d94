import { type ListedBet, CashOutButton } from '@pavilion/bet-slip';
import { type Position, worstProfitOf } from '@pavilion/odds';
import { type MarketInMatch, useLiveMarkets, useWatchMatch } from '@pavilion/realtime';
import { type ReactNode, useState } from 'react';
import { useFreshPositions } from '../api/bets';
import { matchQuery } from '../api/match';
import { hasMatched, useHolding, usePositions } from '../api/position';
import { Signed } from '../match/runner-profit';
import styles from './cash-out.module.css';
import { HedgePanel } from './hedge-panel';
import { useCashOut } from './use-cash-out';
import { useCashOutQuote } from './use-cash-out-quote';

function QuotedCashOut({
  match,
  market,
  position,
  isDone,
}: MarketInMatch & { position: Position; isDone: boolean }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const live = useLiveMarkets([{ match, market }])({ match, market });
  const cashing = useCashOut(match.gameId, market.marketId, () => setOpen(false));
  const quote = useCashOutQuote(live, position, 100);
  const { status, isStale } = live;
  if (status === 'closed' || (quote === 'level' && !cashing.isBusy && !isDone)) return null;
  const isQuoted = quote && typeof quote === 'object' && status === 'open' && !isStale;
  const profit = isDone ? worstProfitOf(position) : isQuoted ? quote.profit : null;

  return (
    <>
      <CashOutButton
        className={styles.opener}
        figure={profit === null ? null : <Signed value={profit} />}
        isDone={isDone}
        isOpen={isOpen}
        onToggle={() => setOpen(!isOpen)}
      />
      {((isOpen && !isDone) || cashing.isBusy) && (
        <HedgePanel live={live} position={position} cashing={cashing} />
      )}
    </>
  );
}

/** A live quote for closing the player's matched bets, which opens a panel beneath it. Its parent must be a flex row that wraps. */
export function CashOut(props: MarketInMatch): ReactNode {
  const position = useHolding(props.market)?.runners;
  const held = usePositions()?.find(({ marketId }) => marketId === props.market.marketId);
  const isCashedOut = held?.isCashedOut ?? false;
  return (
    position &&
    (hasMatched(position) || isCashedOut) && (
      <QuotedCashOut {...props} position={position} isDone={isCashedOut} />
    )
  );
}

function CashOutOfMarket({ gameId, marketId }: { gameId: number; marketId: number }): ReactNode {
  const { currentData: match } = matchQuery.useQuery(
    { params: { gameId: String(gameId) } },
    { refetchOnMountOrArgChange: true },
  );
  useWatchMatch(gameId);
  useFreshPositions();
  const market = match?.markets.find((each) => each.marketId === marketId);
  return match && market && <CashOut match={match} market={market} />;
}

/** Cash out for the market of a listed bet, away from its match's page. */
export function CashOutOfBet({ bet: { kind, gameId, marketId } }: { bet: ListedBet }): ReactNode {
  return kind !== 'fancy' && gameId && marketId ? (
    <CashOutOfMarket gameId={gameId} marketId={marketId} />
  ) : null;
}
