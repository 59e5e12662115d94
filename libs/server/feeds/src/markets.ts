import { type Sport, SPORTS } from '@pavilion/contract/matches';
import type { MarketListing } from '@pavilion/ports';

export const DRAW = { name: 'The Draw', role: 'draw' } as const;

/** The order of the fields is part of a recording's fingerprint. */
export const exchangeMarket = (
  sport: Sport,
  { key, ...market }: Omit<MarketListing, 'kind' | 'betDelayMs'>,
): MarketListing => ({ key, kind: 'match_odds', ...market, betDelayMs: SPORTS[sport].betDelayMs });

export const matchOdds = (sport: Sport, runners: MarketListing['runners']): MarketListing =>
  exchangeMarket(sport, { key: 'match_odds', name: 'Match Odds', type: 'match_winner', runners });
