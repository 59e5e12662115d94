import type { Market, Runner } from '@pavilion/contract/matches';
import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';

/** An exchange or a bookmaker market. */
export interface RunnerMarket extends Pick<Market, 'marketId' | 'kind' | 'type' | 'params'> {
  readonly gameId: number;
  readonly runners: readonly Pick<Runner, 'selectionId' | 'name' | 'role' | 'removed'>[];
}

interface RunnerLeg {
  readonly marketId: number;
  profitIfWon(selectionId: number): Amount;
}

/** It rides on a soccer match's final score. The market is that of the match's result. */
interface ScoreLeg {
  readonly marketId: number;
  profitAt(home: number, away: number): Amount;
}

/** What becomes one settled wager: a player's matched bets in a market, or a sportsbook bet. */
export interface MatchStake {
  readonly playerId: number;
  readonly reference: string;
  readonly placedAt: Date;
  /** Null while it is open. */
  readonly decidedAt: Date | null;
  /** One for each market that it rides on. */
  readonly legs: readonly (RunnerLeg | ScoreLeg)[];
}

/** A product that takes bets on matches. */
export interface MatchStakes {
  /** The markets that those wagers rode on. Another product's references are passed over. */
  marketIdsOf(db: Db, references: readonly string[]): Promise<number[]>;
  /** The players' stakes in those markets, open or settled. Whatever is void is left out. */
  stakesIn(db: Db, playerIds: readonly number[], markets: readonly RunnerMarket[]): Promise<MatchStake[]>;
}

export interface MarketStakes extends MatchStakes {
  /** Every exchange and bookmaker market of the matches that these markets belong to. */
  marketsAround(db: Db, marketIds: readonly number[]): Promise<RunnerMarket[]>;
}
