import type { BrandDefinition } from '@pavilion/contract';
import type { Transaction } from '@pavilion/database';
import type { IdempotentRequest } from '@pavilion/http';
import type { Ledger, LockedWallets } from '@pavilion/ledger';
import type { BrandDirectory, Guard, Platform } from '@pavilion/ports';

export interface CasinoContext {
  readonly platform: Platform;
  readonly ledger: Ledger;
  readonly brands: BrandDirectory;
  readonly guard: Guard;
  /** Names as the public may see them. Call it outside a transaction. */
  readonly maskedNames: (playerIds: readonly number[]) => Promise<Map<number, string>>;
}

/** A transaction in which the players' wallets are locked. A game moves money only in one. */
export interface Locked {
  readonly tx: Transaction;
  readonly wallets: LockedWallets;
}

/** One player at a table. */
export interface Seat extends Locked {
  readonly brand: BrandDefinition;
  readonly playerId: number;
}

export interface Caller {
  readonly brand: BrandDefinition;
  readonly player: { readonly playerId: number };
  readonly idempotency: IdempotentRequest | null;
}
