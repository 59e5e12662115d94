import { sportWithId } from '@pavilion/contract/matches';
import type { BookMatch } from '@pavilion/contract/sportsbook';
import { fixedOddsFor } from '@pavilion/odds';
import type { FairMarket, FairMatch } from '@pavilion/ports';
import { type Offer, type OfferedMarket, toBookEvent } from './offer';

/** Chances that add up to something further from 1 come from a book too thin to trust. */
const MAX_CHANCE_ERROR = 0.1;

export const matchMarketKey = ({ gameId, marketId }: Pick<FairMarket, 'gameId' | 'marketId'>): string =>
  `match-${gameId}:${marketId}`;

export const withdrawnIn = ({ runners }: FairMarket): number =>
  runners.filter(({ removed }) => removed).length;

/** The ids in the key of a match or of its market. Nothing for any other key. */
export function matchIdsIn(key: string): { gameId?: number; marketId?: number } {
  const [, gameId, marketId] = /^match-(\d{1,9})(?::(\d{1,9}))?$/.exec(key) ?? [];
  return { gameId: Number(gameId) || undefined, marketId: Number(marketId) || undefined };
}

const suspended = (market: OfferedMarket): OfferedMarket => ({
  ...market,
  status: 'suspended',
  selections: market.selections.map((selection) => ({ ...selection, odds: null })),
});

/** Only the feed's chances make the price, so no order on the exchange can move it. */
function priced(market: FairMarket, margin: number): OfferedMarket {
  const { name, type, params, status, betDelayMs, suspensions } = market;
  const runners = market.runners.filter(({ removed }) => !removed);
  const total = runners.reduce((sum, { probability }) => sum + (probability ?? NaN), 0);
  const offered = {
    marketKey: matchMarketKey(market),
    name,
    type,
    params,
    status,
    betDelayMs,
    suspensions,
    withdrawn: withdrawnIn(market),
    selections: runners.map(({ selectionId, name, role, probability }) => ({
      selectionId,
      name,
      role,
      odds: fixedOddsFor((probability ?? 0) / Math.min(total, 1), margin),
    })),
  };
  return status === 'open' && Math.abs(total - 1) <= MAX_CHANCE_ERROR ? offered : suspended(offered);
}

const costOf = ({ selections }: OfferedMarket, role: string): number =>
  100 / (selections.find((selection) => selection.role === role)?.odds ?? 1);

/** Whether two selections, one of which must win, cost no more than they return. */
function holdSureWin(low: OfferedMarket, high: OfferedMarket): boolean {
  const line = high.params?.line ?? NaN;
  if (high.type !== 'over_under') return false;
  if (low.type === 'over_under')
    return (low.params?.line ?? NaN) < line && costOf(low, 'over') + costOf(high, 'under') <= 1;
  return low.type === 'both_teams_to_score' && line < 2 && costOf(low, 'no') + costOf(high, 'over') <= 1;
}

/** A feed prices each market by itself, so two can contradict each other: Over 1.5 and Under 2.5 cannot both lose. */
const withoutSureWins = (markets: OfferedMarket[]): OfferedMarket[] =>
  markets.map((market) =>
    markets.some((other) => holdSureWin(market, other) || holdSureWin(other, market))
      ? suspended(market)
      : market,
  );

/** Markets that are closed, or that no feed has priced, are left out. */
export function matchOffer(match: FairMatch, margin: number): Offer {
  const markets = match.markets.filter(
    ({ status, runners }) => status !== 'closed' && runners.some(({ probability }) => probability !== null),
  );
  return {
    eventKey: `match-${match.gameId}`,
    name: match.name,
    sport: sportWithId(match.sportId) ?? `sport ${match.sportId}`,
    startsAt: new Date(match.startsAt),
    markets:
      match.phase === 'finished' ? [] : withoutSureWins(markets.map((market) => priced(market, margin))),
  };
}

export function listedMatches(matches: readonly FairMatch[], margin: number): BookMatch[] {
  return matches.flatMap((match) => {
    const { sportId, competition, inPlay, score, source, credit } = match;
    const offer = matchOffer(match, margin);
    const marketCount = offer.markets.length;
    if (marketCount === 0) return [];
    return { ...toBookEvent(offer), sportId, competition, inPlay, score, source, credit, marketCount };
  });
}
