import type { KycStatus } from '@pavilion/contract/kyc';
import type { Db } from '@pavilion/database';
import type { AppError } from '@pavilion/runtime';
import type { Expression } from 'kysely';

export interface Verification {
  /** Those of the players whose identity and age are verified now. Inside a transaction, pass `tx.db`. */
  verifiedAmong(db: Db, playerIds: readonly number[]): Promise<Set<number>>;
  /** How their last check stands, and the name on its document while it is approved. */
  identityOf(db: Db, playerId: number): Promise<{ status: KycStatus | null; verifiedName: string | null }>;
  /** Those of the others who ever sent this player's document number, or their name and date of birth. */
  samePersonAmong(db: Db, playerId: number, otherIds: readonly number[]): Promise<Set<number>>;
  /** What the guard would say of this player's identity, for a screen or a launch that comes before any money moves. */
  refusalFor(
    db: Db,
    player: { playerId: number; brandId: string },
    kind: 'stake' | 'deposit' | 'withdrawal',
  ): Promise<AppError | null>;
}

export interface IdentityRecords {
  /** Keyed fingerprints of each document number, and each name with its date of birth, that the player has sent. */
  marksOf(db: Db, playerId: number): Promise<string[]>;
  /** A subquery of the players who sent a name or an address with words that begin as these do. */
  selectKnownAs(typed: string): Expression<{ player_id: number }>;
}
