import type { Db, Transaction } from '@pavilion/database';

export interface Restriction {
  readonly kind: 'time_out' | 'exclusion' | 'closed';
  /** Null for a closed account. */
  readonly until: Date | null;
}

export interface Restrictions {
  /**
   * Those of the players who are on a time-out, excluded (on any brand, by their phone number) or closed now.
   * They get no bonus, reward or marketing. One indexed query; inside a transaction, pass `tx.db`.
   */
  among(db: Db, playerIds: readonly number[]): Promise<Map<number, Restriction>>;
}

/** What keeps an exclusion in force when the details that it goes by are erased or changed. */
export interface Exclusions {
  /** Whether this was the number of an erased player who is still excluded. */
  barsNumber(db: Db, phone: string): Promise<boolean>;
  /** Call it before the number changes: what binds the account goes on binding it, and its own covers both numbers. */
  followNumber(tx: Transaction, playerId: number, phone: string): Promise<void>;
  /** Puts on the account the exclusion of any erased player with one of these marks. Its wallet must be locked. */
  bindByMarks(tx: Transaction, playerId: number, marks: readonly string[]): Promise<void>;
}
