import type { Market, Match, MatchSource } from '@pavilion/contract/matches';

/** A match as the site shows it. Another provider need not say when it starts or where it comes from. */
export interface ListedMatch extends Omit<Match, 'startsAt' | 'source'> {
  startsAt: string | null;
  source: MatchSource | null;
}

type Having<Whole, Keys extends keyof Whole> = Pick<Whole, Keys> & Partial<Whole>;

/** The least that a provider's /bet/matches must say of a match. */
export type ProviderMatch = Having<Omit<Match, 'markets'>, 'gameId' | 'sportId' | 'name' | 'inPlay'> & {
  markets: Having<Market, 'marketId' | 'kind' | 'status' | 'runners'>[];
};

/** Fills in what a provider left out, and keeps the markets whose prices we can read. Only our own number them. */
export function completeMatch(match: ProviderMatch): ListedMatch {
  const markets = match.markets
    .filter(({ kind, seq }) => kind === 'match_odds' || seq !== undefined)
    .map((market) => ({ name: '', seq: 0, betDelayMs: 0, totalMatched: 0, result: null, ...market }));
  const over = markets.length > 0 && markets.every(({ status }) => status === 'closed');
  return {
    version: 0,
    phase: over ? 'finished' : match.inPlay ? 'in_play' : 'upcoming',
    score: null,
    competition: null,
    startsAt: null,
    source: null,
    credit: null,
    ...match,
    markets,
  };
}
