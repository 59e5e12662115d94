import type { Db } from '@pavilion/database';
import type { Amount } from '@pavilion/money';

/** Amounts are in the wallet's currency. */
export interface CountedDeposit {
  readonly id: number;
  readonly playerId: number;
  readonly status: 'pending' | 'approved';
  readonly gateway: string;
  readonly amount: Amount;
  readonly createdAt: Date;
  readonly approvedAt: Date | null;
}

interface ApprovedPayment {
  readonly playerId: number;
  readonly kind: 'deposit' | 'withdrawal';
  readonly amount: Amount;
  readonly approvedAt: Date;
}

/** Inside a transaction, pass `tx.db`. A player's requests change only under their wallet's lock. */
export interface Payments {
  /** Oldest first: every pending deposit, and the approved ones that were made or approved at `since` or later. */
  depositsSince(db: Db, playerIds: readonly number[], since: Date): Promise<CountedDeposit[]>;
  /** A withdrawal whose payment failed is left out, since its money came back. */
  approvedSince(db: Db, playerIds: readonly number[], since: Date): Promise<ApprovedPayment[]>;
  /** Everyone who had a deposit approved since a moment, with the time of their last. */
  lastDeposits(db: Db, since: Date): Promise<Pick<ApprovedPayment, 'playerId' | 'approvedAt'>[]>;
}
