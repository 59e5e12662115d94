import type { Market, MarketResult, Match, Runner } from '@pavilion/contract/matches';
import type { Db, Transaction } from '@pavilion/database';
import type { Pool } from '@pavilion/push';

/** The chance of each final score, by the home side's goals and then the away side's. One that is left out has none. */
export type ScoreChances = readonly (readonly number[])[];

/** An exchange market, as something to make fixed odds from. A silent feed's shows as suspended. */
export interface FairMarket extends Pick<
  Market,
  'marketId' | 'name' | 'type' | 'params' | 'status' | 'betDelayMs' | 'result'
> {
  gameId: number;
  matchName: string;
  sportId: number;
  /** Rises at every suspension. A bet that waited out the delay must lapse if it has moved. */
  suspensions: number;
  /** On a soccer match's result, from a feed that will give its final score. */
  scores: ScoreChances | null;
  /** Counts the resettlements, from 0. */
  revision: number;
  /** `probability` is the feed's fair chance, with no margin. Null where no feed gives one, or the runner was removed. */
  runners: (Pick<Runner, 'selectionId' | 'name' | 'role' | 'removed'> & { probability: number | null })[];
}

export type FairMatch = Omit<Match, 'markets' | 'marketCounts'> & { markets: FairMarket[] };

type DecidedMarket = FairMarket & { result: MarketResult };

/** How another product offers bets on the exchange's events. */
export interface MarketReader {
  /** The pool's current matches, or else the given ones however old. Takes no locks. */
  matches(
    db: Db,
    pool: Pool,
    filter?: { sportId?: number; inPlay?: boolean; gameIds?: readonly number[] },
  ): Promise<FairMatch[]>;
  /**
   * Locks the markets, so call it before any wallet is locked. Those that the pool is not offered are left out.
   * If the transaction commits, they are never pruned and their results reach `consumeResults`.
   */
  lockForBet(tx: Transaction, pool: Pool, marketIds: readonly number[]): Promise<FairMarket[]>;
  /**
   * Hands over the next markets whose result is new or was changed, locked, and returns how many. They count as
   * heard when `handle` commits, so each is heard once on any number of nodes. There can be only one consumer.
   */
  consumeResults(handle: (tx: Transaction, markets: DecidedMarket[]) => Promise<void>): Promise<number>;
}
