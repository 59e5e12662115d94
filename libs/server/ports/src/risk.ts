import type { ReviewReason } from '@pavilion/contract/protection';
import type { AlertKind } from '@pavilion/contract/risk';
import type { Db, Transaction } from '@pavilion/database';
import type { KnownPlayer } from './players';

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
  /** An open alert of a sharp rise gets the new figures, and a reviewed one keeps the player off for a week. */
  reportRise(tx: Transaction, player: KnownPlayer, reasons: readonly ReviewReason[]): Promise<void>;
}

/** Hears where a registered player has proved their account. `device` is the value of that browser's cookie. */
export type NoteSignIn = (playerId: number, from: { device: string; network: string }) => Promise<void>;

/** What one identity check said, each in a single spelling. A detail that was not given is empty. */
export interface IdentityMarks {
  readonly playerId: number;
  readonly requestId: number;
  readonly document: string;
  readonly nameAndBirth: string;
  readonly nameAndAddress: string;
  readonly address: string;
}

/** Where a player has asked to be paid, in a single spelling whatever the method. */
export interface PayoutAccount {
  readonly playerId: number;
  readonly account: string;
  /** Null for one that is only saved. */
  readonly withdrawalId: number | null;
}

/** Opens what a service keeps sealed, so that accounts can be compared. Never store the answer. */
export type SealedDetails<Detail> = (db: Db, playerIds: readonly number[]) => Promise<Detail[]>;
