import type { Db } from '@pavilion/database';
import type { StaffSession } from '@pavilion/http';
import type { AliasableExpression } from 'kysely';

export interface KnownPlayer {
  readonly id: number;
  readonly brandId: string;
  readonly username: string;
  readonly name: string;
  /** Null for a guest. It need not have been proved. */
  readonly phone: string | null;
  readonly isDemo: boolean;
  /** Their names are then placeholders, and they have no number. */
  readonly isErased: boolean;
  readonly registeredAt: Date;
}

/** Who the players are. Inside a transaction, pass `tx.db`. */
export interface PlayerDirectory {
  byIds(db: Db, playerIds: readonly number[]): Promise<Map<number, KnownPlayer>>;
  /** The same as a subquery, for a read that cannot spare a second round trip. */
  selectByIds(db: Db, playerIds: readonly number[]): AliasableExpression<KnownPlayer>;
  idsWithPhone(db: Db, brandIds: readonly string[], phone: string): Promise<number[]>;
  isSignedIn(db: Db, sessionId: number): Promise<boolean>;
  /** Safe under a wallet's lock: it does not wait for whoever is ending the session. */
  noteActivity(db: Db, sessionId: number, now: Date): Promise<void>;
}

/** The player that a staff route names, or NOT_FOUND if they are another brand's. Not for use inside a transaction. */
export type PlayerFor = (staff: StaffSession, playerId: number) => Promise<KnownPlayer>;
