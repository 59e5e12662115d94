import type { LogEntry, Score } from '@pavilion/contract/matches';
import type { FeedResult, MarketListing, MarketUpdate, MatchListing, ScoreChances } from '@pavilion/ports';

export interface FeedMarket {
  listing: MarketListing;
  state: Omit<MarketUpdate, 'key'>;
}

/** The whole present state of a match, so that a runner that has fallen behind can skip straight to it. */
export interface Scene {
  inPlay?: true;
  score?: Score;
  /** Everything that has happened so far. Each scene's begins with the whole of the one before. */
  log?: readonly LogEntry[];
  /** Those that have no result yet. The first of the first scene is the one that lists show. */
  markets: FeedMarket[];
  /** Every result so far. */
  results: FeedResult[];
  isOver?: true;
}

export interface Frame extends Scene {
  /** Changes whenever the scene does. It is stored before the frame is shown. */
  position: number;
  /** When to look again, on the platform's clock. */
  nextAt: number;
}

export interface FeedMatch {
  listing: Omit<MatchListing, 'markets'>;
  /** Plain JSON that lets the source rebuild the match after a restart. It never leaves the server. */
  memo: unknown;
  frameAt(now: number): Frame;
}

export interface SavedMatch {
  key: string;
  source: string;
  memo: unknown;
  position: number;
}

/** Where matches come from. The runner does all of the writing. */
export interface FeedSource {
  name: string;
  /** The match, carrying on from its saved position; or null if it cannot. */
  resume(saved: SavedMatch, now: number): FeedMatch | null;
  /** The matches to list now, beside those of this source that are running. Asked every few seconds. */
  newMatches(running: readonly FeedMatch[], now: number): FeedMatch[];
  /** A live source is connected only while its node runs the feeds. Returns how to disconnect. */
  connect?(): () => void;
}

/** Begins the name of a source of real matches. Those go on without us, so losing one never voids it. */
export const LIVE = 'live:';

export const SUSPENDED: FeedMarket['state'] = { status: 'suspended' };

export const priced = (
  listing: MarketListing,
  probabilities: number[] | null | undefined,
  scores?: ScoreChances,
): FeedMarket => ({
  listing,
  state: probabilities ? { status: 'open', probabilities, ...(scores && { scores }) } : SUSPENDED,
});
