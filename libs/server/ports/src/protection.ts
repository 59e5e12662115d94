import type { Db } from '@pavilion/database';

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
