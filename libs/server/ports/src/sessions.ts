import type { BrandDefinition } from '@pavilion/contract';
import type { AccountRestrictions } from '@pavilion/contract/accounts';
import type { Db, Transaction } from '@pavilion/database';
import type { PlayerSession, StaffSession } from '@pavilion/http';

export interface PlayerSessions {
  /**
   * Null for a token that is unknown, expired, idle too long, revoked or of another brand.
   * `isActivity` is for a call that only the player can have caused, unlike their browser's polling.
   */
  authenticate(token: string, brandId: string, isActivity?: boolean): Promise<PlayerSession | null>;
  markActive(sessionId: number): Promise<void>;
  /** Milliseconds until the session ends for want of activity. Null on a brand that does not ask it. */
  idleIn(session: PlayerSession): Promise<number | null>;
}

export interface StaffSessions {
  authenticate(token: string): Promise<StaffSession | null>;
}

interface NewAccount {
  readonly username: string;
  readonly name: string;
  readonly phone: string;
  readonly password: string;
}

interface ContactDetails {
  readonly name: string;
  readonly email: string | null;
}

export interface PlayerAccounts {
  /** Call these three with the player's wallet locked. They check what was typed as registration does. */
  correctDetails(
    tx: Transaction,
    playerId: number,
    typed: ContactDetails,
    seen?: ContactDetails,
  ): Promise<boolean>;
  correctPhone(tx: Transaction, playerId: number, typed: string): Promise<boolean>;
  restrict(
    tx: Transaction,
    playerId: number,
    changes: Partial<AccountRestrictions>,
    seen?: Partial<AccountRestrictions>,
  ): Promise<Record<'before' | 'after', AccountRestrictions>>;
  /** Their email, and those of their name, number and email that another account has too. */
  detailsOf(db: Db, playerId: number): Promise<{ email: string | null; shared: string[] }>;
  /** A block ends the player's sessions, and stops them signing in and staking. */
  setBlocked(playerId: number, isBlocked: boolean, staffId: number): Promise<void>;
  /** False if it was off already. */
  resetTwoFactor(tx: Transaction, playerId: number): Promise<boolean>;
  /** Skips the rules of registration. Undefined when the username or the number is taken. */
  addAccount(tx: Transaction, brand: BrandDefinition, account: NewAccount): Promise<number | undefined>;
  /** Blocks the player, ends their sessions, and gives them a password that nobody knows. */
  closeAccount(tx: Transaction, playerId: number): Promise<void>;
  hasPassword(playerId: number, password: string): Promise<boolean>;
}

/** Deletes what a service holds about guests who are being removed, apart from the books. Their wallets are locked. */
export type ForgetGuests = (tx: Transaction, playerIds: readonly number[]) => Promise<void>;
