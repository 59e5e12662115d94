import { sportWithId } from '@pavilion/contract/matches';
import type { BookMatch } from '@pavilion/contract/sportsbook';
import { fixedOddsFor } from '@pavilion/odds';
import type { FairMarket, FairMatch } from '@pavilion/ports';
import type { ScoreChance } from '../scores/claims';
import { soccerOffer } from '../scores/soccer-offer';
import { type Offer, type OfferedMarket, suspended, toBookEvent } from './offer';

/** Chances that add up to something further from 1 come from a book too thin to trust. */
const MAX_CHANCE_ERROR = 0.1;

export const matchEventKey = (gameId: number): string => `match-${gameId}`;

export const matchMarketKey = ({ gameId, marketId }: Pick<FairMarket, 'gameId' | 'marketId'>): string =>
  `${matchEventKey(gameId)}:${marketId}`;

export const withdrawnIn = ({ runners }: FairMarket): number =>
  runners.filter(({ removed }) => removed).length;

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
      chance: (probability ?? 0) / total || 0,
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

const scoresIn = (markets: readonly FairMarket[]): ScoreChance[] | null =>
  markets
    .find(({ scores }) => scores)
    ?.scores?.flatMap((row, home) =>
      row.map((chance, away): ScoreChance => ({ goals: [home, away], chance })),
    ) ?? null;

/** Markets that are closed, or that no feed has priced, are left out. */
export function matchOffer(match: FairMatch, margin: number): Offer {
  const markets = match.markets.filter(
    ({ status, runners }) => status !== 'closed' && runners.some(({ probability }) => probability !== null),
  );
  const offer = {
    eventKey: matchEventKey(match.gameId),
    name: match.name,
    sport: sportWithId(match.sportId) ?? `sport ${match.sportId}`,
    startsAt: new Date(match.startsAt),
    markets:
      match.phase === 'finished' ? [] : withoutSureWins(markets.map((market) => priced(market, margin))),
  };
  return offer.sport === 'soccer' ? soccerOffer(offer, scoresIn(markets), margin) : offer;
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
