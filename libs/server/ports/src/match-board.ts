import type {
  FancyQuote,
  LogEntry,
  MarketKind,
  MarketParams,
  MarketType,
  MatchSource,
  PriceLevel,
  RunnerRole,
  Score,
} from '@pavilion/contract/matches';
import type { Lease } from '@pavilion/scheduling';
import type { ScoreChances } from './market-reader';

export * from './market-reader';

export interface MarketListing {
  /** Unique within its match. */
  key: string;
  kind: MarketKind;
  /** In English. With a `type`, the browser makes its own from that and the `params`. */
  name: string;
  type?: MarketType;
  params?: MarketParams;
  /** None for a fancy market. */
  runners: (string | { name: string; role: RunnerRole })[];
  betDelayMs: number;
}

export interface MatchListing {
  /** The feed's own name for the match, unique for all time. Listing a key again updates the same match, and adds new markets. */
  key: string;
  sportId: number;
  name: string;
  competition: string | null;
  startsAt: Date;
  /** Only play-money brands see a replay or a simulated match. */
  source: MatchSource;
  credit: string | null;
  /** Of a recording: its day, and the kind of match within which its sides' form is counted. */
  recorded?: { on: string; category: string };
  /** The first is the one that lists show. */
  markets: MarketListing[];
}

/** Lists follow the order of the listing's runners. Prices that are left out stay as they were, so send the exchange's again to reopen. */
export interface MarketUpdate {
  key: string;
  /** Anything but `open` withdraws the house's orders, and a bet then in its delay will lapse. */
  status: 'open' | 'suspended' | 'ball_running';
  betDelayMs?: number;
  /** Exchange: each runner's chance of winning. The house replaces its orders around them, unless there are `ladders`. */
  probabilities?: number[];
  /**
   * With the `probabilities` of a soccer match's result, whose first side is at home: what they were summed from. The
   * sportsbook prices its score markets by it, so give it only if `finish` will give the score after 90 minutes.
   */
  scores?: ScoreChances;
  /** Exchange: what another exchange offers to back and to lay, best first, in decimal odds. The house copies the best three. */
  ladders?: { back: PriceLevel[]; lay: PriceLevel[] }[];
  /**
   * Exchange: what one unit of the ladders' sizes is worth in each currency, if they are money. In any other currency
   * the house offers its usual stakes with play money, and nothing with real money.
   */
  sizeRates?: Readonly<Record<string, number>>;
  /** Bookmaker: rates with at most one decimal. A quote that is invalid or can be arbitraged is logged, and suspends the market. */
  rates?: { back: number | null; lay: number | null }[];
  /** Fancy: checked as `rates` are. */
  quote?: FancyQuote;
  /** Indexes of withdrawn runners. Unmatched orders lapse, and the market is void if any bet was matched before. */
  removed?: number[];
}

export type FeedResult =
  /** Indexes into the listing's runners. Several are a dead heat, and none voids a market of any kind. */
  | { key: string; winners: number[] }
  | { key: string; runs: number }
  /** The market is suspended and waits for staff, who are shown this reason. A later clear result still settles it. */
  | { key: string; unclear: string };

/** The entries of a match's log from a position on. Those that the board already has are passed over. */
export interface LogAddition {
  from: number;
  entries: readonly LogEntry[];
}

/** It may be the match's whole state each time: known markets are not added again, and closed ones ignore everything. */
export interface MatchUpdate {
  /** Turns the match in-play, which lapses unmatched orders that are not kept. Repeating it does nothing. */
  inPlay?: true;
  score?: Score;
  log?: LogAddition;
  /** They start suspended, so open them in `markets`. */
  newMarkets?: MarketListing[];
  markets?: MarketUpdate[];
  /** Closes these markets with the score that decided them, and pays them, while the match goes on. */
  results?: FeedResult[];
}

/** What a feed may do to its matches. Every write checks the lease, and throws LeaseLostError if it has moved on. */
export interface MatchBoard {
  /** Its markets start suspended, until the first update opens them. Returns the gameId. */
  list(lease: Lease, listing: MatchListing): Promise<number>;
  /** Applies the score, the markets and the results in one transaction, and counts as a heartbeat. Calls made together share it. */
  update(lease: Lease, gameId: number, update: MatchUpdate): Promise<void>;
  /** Says that the feed is alive. A match with no heartbeat for 15 s takes no bets, and is suspended until an update opens it. */
  heartbeat(lease: Lease, gameIds: readonly number[]): Promise<void>;
  /** Ends the match and pays every market. One with no result, here or earlier, is void; an unclear one waits. Safe to repeat. */
  finish(
    lease: Lease,
    gameId: number,
    results: readonly FeedResult[],
    score?: Score,
    log?: LogAddition,
  ): Promise<void>;
  /** Ends the match, and leaves every market that has no result to staff, who are shown the reason. */
  leaveToStaff(lease: Lease, gameId: number, reason: string): Promise<void>;
  /** Every match that a feed listed and has not finished, to resume or void after a restart. */
  unfinished(): Promise<{ gameId: number; key: string; inPlay: boolean }[]>;
}
