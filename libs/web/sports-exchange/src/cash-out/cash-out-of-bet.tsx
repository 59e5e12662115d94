import { useWatchMatch } from '@pavilion/realtime';
import type { ReactNode } from 'react';
import type { ListedBet } from '../api/bets';
import { matchQuery } from '../api/match';
import { CashOut } from './cash-out';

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
