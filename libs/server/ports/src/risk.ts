import type { AlertKind } from '@pavilion/contract/risk';
import type { Db } from '@pavilion/database';

/** The back office shows one at `/alerts/ID`, and `ALERT_TITLES` names its kind. */
export interface OpenAlert {
  readonly id: number;
  readonly kind: AlertKind;
  /** In plain words, for staff only. It names no player of another brand. */
  readonly evidence: string;
  /** Whether this player's withdrawals must wait for its review. The other alerts only inform. */
  readonly holdsPayouts: boolean;
}

export interface Alerts {
  /** Raises whatever is due from all that is committed. Call it before a payout's transaction, never inside one. */
  catchUp(): Promise<void>;
  /** Oldest first, and no entry for a player with none. Inside a transaction, pass `tx.db`. */
  openAmong(db: Db, playerIds: readonly number[]): Promise<Map<number, OpenAlert[]>>;
}
