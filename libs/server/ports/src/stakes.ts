import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';
import type { Expression } from 'kysely';

export type WagerProduct = 'exchange' | 'bookmaker' | 'fancy' | 'sportsbook' | 'casino' | 'provider';

/** What one bet counts toward a stake limit, in the period of its placing. */
export interface CountedStake {
  readonly playerId: number;
  readonly amount: Amount;
  readonly placedAt: Date;
}

/** What the ledger recorded of a bet's settlement, or of its reversal. */
export interface SettledBet {
  readonly playerId: number;
  readonly reference: string;
  readonly revision: number;
  readonly isReversal: boolean;
  readonly staked: Amount;
  /** Null where the product gave none. */
  readonly placedAt: Date | null;
}

/** A product whose stakes are held in the wallet until they are settled. */
export interface BetStakes {
  readonly kind: 'bets';
  /** Those placed since a moment that no settled wager stands for. */
  open(db: Db, playerIds: readonly number[], since: Date): Promise<CountedStake[]>;
  /** For each wager in turn, the stakes that it took over from the open ones. Negative where it handed them back. */
  settledBy(db: Db, wagers: readonly SettledBet[]): Promise<CountedStake[][]>;
  /** A subquery of when a player placed each bet since a moment. */
  timesSince(db: Db, playerId: Expression<number>, since: Date): Expression<{ at: Date }>;
}

/** A product whose stakes leave the wallet at once. A round counts in every period while it is open, and then as its wager. */
export interface RoundStakes {
  readonly kind: 'rounds';
  open(db: Db, playerIds: readonly number[]): Promise<Map<number, Amount>>;
}

/** How each product that records wagers tells its stakes, by its own rule. Products of one service may share a port. */
export type ProductStakes = Readonly<Record<WagerProduct, BetStakes | RoundStakes>>;
