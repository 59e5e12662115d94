import type { Db, Transaction } from '@pavilion/database';
import type { Expression, RawBuilder } from 'kysely';
import type { KnownPlayer } from './players';

/** A player as they were, in the moment of their erasure. Their row in `players` stays, with no details. */
export interface ErasedPlayer extends KnownPlayer {
  readonly email: string | null;
  /** For a `where`: whether a text holds their name, username, number, email or another known detail. */
  isNamedIn(text: Expression<unknown>): RawBuilder<boolean>;
  /** For a `set`: that text with "[erased]" in place of each. */
  redacted(text: Expression<unknown>): RawBuilder<string>;
  /** The same, for a text that was sealed. */
  redact(text: string): string;
}

/** How a service forgets a player. Amounts and ids stay, so that the books are whole. */
export interface Erasure {
  /** Its tables that can name or quote a player. A test fails on one that no service lists. */
  readonly tables: readonly string[];
  /** With real money, what must end first so that no money is lost, such as "a withdrawal is waiting to be paid". */
  unfinished?(db: Db, playerId: number): Promise<string[]>;
  /** Details that only this service knows, such as a document's number, to be redacted everywhere. */
  knownAs?(db: Db, playerId: number): Promise<string[]>;
  /**
   * Removes what identifies them: sealed values and fingerprints too, and what other players' rows say of them.
   * Their wallet is locked. Use only `tx.db`. Uploads under their id are removed for you.
   */
  erase(tx: Transaction, player: ErasedPlayer): Promise<void>;
}
